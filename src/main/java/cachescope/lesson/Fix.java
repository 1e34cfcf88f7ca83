package cachescope.lesson;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.lesson.command.FixCommand;
import cachescope.lesson.command.FixScene;
import cachescope.sim.replay.Progress;
import cachescope.system.python.Definition;
import cachescope.system.python.Invocation;
import cachescope.system.python.Program;
import cachescope.system.python.Refusal;
import cachescope.system.store.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Code to fix, and the scenes that a fix must pass. It is a value, and each scene runs on a system
 * of its own, so any thread may use it.
 *
 * @param key tells it from the lesson's other fixes, whatever the language or the prose. It is
 *     empty for a race that the lesson does not set to fix
 * @param names the defs that a student may replace. No rule reaches any of them
 * @param program the lesson's own defs
 * @param setup the lines that bring an empty system to where each scene starts
 */
public record Fix(
    String key,
    String goal,
    List<String> names,
    Program program,
    List<String> setup,
    List<FixScene> scenes,
    Optional<FixCommand.Solution> solution,
    Engine engine) {
  public Fix {
    names = List.copyOf(names);
    setup = List.copyOf(setup);
    scenes = List.copyOf(scenes);
  }

  /** The lesson's own text of the defs, from which a student starts. */
  public String starter() {
    return names.stream()
        .flatMap(name -> program.definition(name).stream())
        .map(definition -> definition.source() + "\n")
        .collect(joining("\n"));
  }

  /**
   * The text of the other defs that a student needs to know. Those of hidden scenes are left out.
   */
  public String given() {
    Stream<String> called =
        scenes.stream()
            .filter(it -> !it.hidden())
            .flatMap(it -> it.calls().stream())
            .map(Invocation::function);
    return Stream.concat(names.stream(), called)
        .flatMap(name -> program.runBy(name).stream())
        .distinct()
        .filter(definition -> !names.contains(definition.name()))
        .map(definition -> definition.source() + "\n")
        .collect(joining("\n"));
  }

  /** Why this code cannot be tried, if it cannot. It runs nothing, so it is quick. */
  public Optional<Attempt.Flaw> refusal(String code) {
    try {
      List<Definition> own = Program.parse(code, 1);
      Optional<Attempt.Flaw> trespass =
          own.stream().flatMap(it -> trespass(it).stream()).findFirst();
      if (trespass.isEmpty()) {
        Program merged = program.with(code, 1);
        for (Definition definition : own) {
          merged.checkNames(definition.name());
        }
      }
      return trespass;
    } catch (Refusal refusal) {
      return Optional.of(new Attempt.Flaw(refusal.line(), refusal.getMessage()));
    }
  }

  /**
   * Runs every scene with this code. Whatever the code does is a verdict, and is never thrown.
   *
   * @throws CancellationException once {@code progress} says that it is cancelled
   */
  public Attempt attempt(String code, Progress progress) {
    Optional<Attempt.Flaw> refusal = refusal(code);
    List<Attempt.SceneResult> results = new ArrayList<>();
    for (int index = 0; refusal.isEmpty() && index < scenes.size(); index++) {
      Progress share =
          progress.between((double) index / scenes.size(), (index + 1.0) / scenes.size());
      results.add(new SceneRun(this, scenes.get(index), code, share).result());
    }
    return new Attempt(code, refusal, List.copyOf(results));
  }

  /** A copy of one of the lesson's other defs changes nothing, so pasting them all is allowed. */
  private Optional<Attempt.Flaw> trespass(Definition own) {
    Definition original = program.definition(own.name()).orElse(own);
    if (!names.contains(own.name()) && !original.source().equals(own.source())) {
      return Optional.of(
          new Attempt.Flaw(
              own.firstLine(),
              tr(
                  "{0} belongs to the lesson. You may change {1}, and add defs with new names.",
                  own.name(), String.join(", ", names))));
    }
    return original.parameters().size() == own.parameters().size()
        ? Optional.empty()
        : Optional.of(
            new Attempt.Flaw(
                own.firstLine(),
                tr("the lesson calls this as {0}. Keep as many parameters.", original)));
  }
}
