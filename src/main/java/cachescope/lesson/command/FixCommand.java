package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.request.OwnRequest;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.python.Definition;
import cachescope.system.python.Invocation;
import cachescope.system.python.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A {@code fix} line, with the blocks that follow it. They are kept here and not on any page, so
 * nothing that shows or exports a page can give a hidden scene or the solution away.
 *
 * @param names the defs that a student may replace; none stands for those that the solution does
 */
public record FixCommand(
    List<String> names, Optional<String> goal, List<FixScene> scenes, Optional<Solution> solution)
    implements Command {
  static final Spec SPEC =
      new Spec(
          Spec.Group.QUESTION,
          "fix DEF... [goal TEXT]",
          msg(
              "Sets these defs as code to fix. The blocks after it that are marked scene or hidden"
                  + " say what a fix must pass, and one marked python solution holds your own."),
          FixCommand::parse);

  /**
   * The code of a block marked {@code python solution}.
   *
   * @param line that of its opening fence
   */
  public record Solution(int line, String code) {
    public static Solution parse(String file, int line, String code) {
      new CodeBlock(CodeBlock.Language.PYTHON, code).statement(file, line);
      return new Solution(line, code);
    }
  }

  public FixCommand {
    names = List.copyOf(names);
    scenes = List.copyOf(scenes);
  }

  /** Stands in for the line that a lesson left out before its blocks. */
  public static Statement implied(int line) {
    return new Statement(
        line,
        "fix",
        SPEC,
        new FixCommand(List.of(), Optional.empty(), List.of(), Optional.empty()));
  }

  public FixCommand with(FixScene scene) {
    return new FixCommand(
        names, goal, Stream.concat(scenes.stream(), Stream.of(scene)).toList(), solution);
  }

  public FixCommand with(Solution answer) {
    return new FixCommand(names, goal, scenes, Optional.of(answer));
  }

  @Override
  public void run(Context context) {
    Program program = context.program();
    List<String> known = program.definitions().stream().map(Definition::name).toList();
    for (String name : names) {
      if (known.isEmpty()) {
        throw new InputException(
            tr("there is no def to fix yet. Put a block marked python run before this line."));
      } else if (!known.contains(name)) {
        throw Choices.unknown("def", name, known);
      }
    }
    if (!names.isEmpty() && scenes.isEmpty()) {
      throw new InputException(
          tr("nothing says what a fix must pass. Follow this block with one marked scene."));
    }
    List<String> open = names.isEmpty() ? solved(known) : names;
    if (!names.isEmpty() && !context.requests().running().isEmpty()) {
      throw new InputException(
          tr("each scene starts from here, so no request may be running. Put \"finish *\" first."));
    }
    scenes.forEach(scene -> scene.rules().forEach(rule -> protect(program, rule, scene, open)));
    context.note(new FixSet(this, open, program));
  }

  private List<String> solved(List<String> known) {
    return solution.stream()
        .flatMap(it -> Program.parse(it.code(), it.line() + 1).stream())
        .map(Definition::name)
        .filter(known::contains)
        .distinct()
        .toList();
  }

  /** A rule is whole before any student's code is added, and has no part that it could replace. */
  private static void protect(Program program, Invocation rule, FixScene scene, List<String> open) {
    try {
      OwnRequest.check(program, rule);
    } catch (InputException e) {
      throw InputException.onLine(e.line() > 0 ? e.line() : scene.line(), e.reason());
    }
    for (Definition part : program.reachedFrom(rule.function())) {
      if (open.contains(part.name())) {
        throw new InputException(
            tr(
                "{0} is part of the rule {1}, so a student may not replace it. Give the rule a def"
                    + " of its own.",
                part.name(), rule));
      }
    }
  }

  private static Command parse(Arguments arguments) {
    List<String> names = new ArrayList<>();
    Optional<String> goal = Optional.empty();
    do {
      names.add(arguments.name(tr("the name of a def")).replaceFirst("(\\(\\))?,?$", ""));
      if (arguments.accept("goal")) {
        goal = Optional.of(arguments.name(tr("the goal")));
      }
    } while (goal.isEmpty() && arguments.hasMore());
    return new FixCommand(names.stream().distinct().toList(), goal, List.of(), Optional.empty());
  }
}
