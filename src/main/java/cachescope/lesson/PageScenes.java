package cachescope.lesson;

import static java.util.stream.Collectors.toSet;

import cachescope.lesson.command.CodeBlock;
import cachescope.lesson.command.FixCommand;
import cachescope.lesson.command.FixScene;
import cachescope.lesson.command.FixSet;
import cachescope.lesson.command.Script;
import cachescope.lesson.command.Spec;
import cachescope.lesson.command.Statement;
import cachescope.system.python.Definition;
import cachescope.system.python.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The scenes of a fix that has a solution but no fix line and no scene block. Each race that the
 * lesson checks is a visible scene, and every scene starts from just before the first of them.
 *
 * @param start the index of the statement that starts that race
 * @param names the defs that the solution replaces, less any that a rule reaches
 */
record PageScenes(
    int start, List<String> setup, List<FixScene> scenes, Program program, List<String> names) {

  /** Nothing if the lesson spells its fix out, or has no race of the defs to fix. */
  static Optional<PageScenes> of(Playback playback, Programs programs, FixSet set) {
    FixCommand command = set.command();
    if (!command.names().isEmpty() || !command.scenes().stream().allMatch(FixScene::hidden)) {
      return Optional.empty();
    }
    List<Statement> statements = playback.statements();
    Program program = programs.before(statements.size());
    List<Overlap> races =
        Overlap.all(playback).stream()
            .dropWhile(race -> !runsAny(race, program, set.names()))
            .toList();
    if (races.isEmpty()) {
      return Optional.empty();
    }
    int start = races.get(0).statementAt(races.get(0).from());
    List<String> setup = Prefix.forRace(playback, start);
    statements.subList(start, statements.size()).stream()
        .map(Statement::text)
        .filter(text -> CodeBlock.python(text).isPresent())
        .forEach(setup::add);
    List<FixScene> visible = visible(playback, races, start);
    List<FixScene> scenes = new ArrayList<>(visible);
    command.scenes().forEach(hidden -> scenes.add(joined(hidden, visible)));
    Set<String> ruled =
        visible.stream()
            .flatMap(scene -> scene.rules().stream())
            .flatMap(rule -> program.reachedFrom(rule.function()).stream())
            .map(Definition::name)
            .collect(toSet());
    List<String> names = set.names().stream().filter(name -> !ruled.contains(name)).toList();
    return Optional.of(new PageScenes(start, setup, scenes, program, names));
  }

  private static boolean runsAny(Overlap race, Program program, List<String> names) {
    return race.definitions(program).stream().map(Definition::name).anyMatch(names::contains);
  }

  /** A step would fit only the lesson's own code, so an earlier race is simply finished. */
  private static List<FixScene> visible(Playback playback, List<Overlap> races, int start) {
    Set<Integer> firsts = races.stream().map(it -> it.statementAt(it.from())).collect(toSet());
    List<FixScene> scenes = new ArrayList<>();
    List<Statement> story = new ArrayList<>();
    List<Statement> checks = new ArrayList<>();
    for (int index = start; index < playback.statements().size(); index++) {
      Statement statement = playback.statements().get(index);
      boolean racing =
          !playback.trace().stateAt(playback.positionBefore(index)).running().isEmpty();
      if (!racing && !firsts.contains(index) && !isStaging(statement, false)) {
        continue;
      }
      if (statement.spec().words().equals(List.of("check"))) {
        checks.add(statement);
      } else if (isStaging(statement, racing)) {
        close(story, checks, scenes);
        if (!racing && story.stream().anyMatch(PageScenes::starts)) {
          story.addAll(Script.parse(playback.lesson().file(), statement.line(), "finish *"));
        }
        story.add(statement);
      }
    }
    close(story, checks, scenes);
    return scenes;
  }

  private static void close(List<Statement> story, List<Statement> checks, List<FixScene> scenes) {
    if (!checks.isEmpty()) {
      List<Statement> all = Stream.concat(story.stream(), checks.stream()).toList();
      scenes.add(new FixScene(checks.get(0).line(), "", false, all));
      checks.clear();
    }
  }

  private static boolean isStaging(Statement statement, boolean racing) {
    return CodeBlock.of(statement.text()).isEmpty()
        && switch (statement.spec().group()) {
          case SETUP -> !statement.spec().words().equals(List.of("show"));
          case SCHEDULE -> starts(statement);
          case REQUEST, EVENT, MACHINES -> !racing;
          default -> false;
        };
  }

  private static boolean starts(Statement statement) {
    return List.of(List.of("start"), List.of("crowd")).contains(statement.spec().words());
  }

  /** A hidden block that checks before it starts anything is about the race above it. */
  private static FixScene joined(FixScene hidden, List<FixScene> visible) {
    boolean checksAtOnce =
        hidden.statements().stream()
            .takeWhile(it -> !starts(it))
            .anyMatch(it -> it.spec().group() == Spec.Group.SEARCH);
    Stream<Statement> above =
        visible.stream()
            .filter(it -> checksAtOnce && it.line() < hidden.line())
            .reduce((earlier, later) -> later)
            .stream()
            .flatMap(it -> it.statements().stream())
            .filter(it -> !FixScene.isClaim(it));
    return new FixScene(
        hidden.line(),
        hidden.title(),
        true,
        Stream.concat(above, hidden.statements().stream()).toList());
  }
}
