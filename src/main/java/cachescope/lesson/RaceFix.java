package cachescope.lesson;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.command.CodeBlock;
import cachescope.lesson.command.FixScene;
import cachescope.lesson.command.Judged;
import cachescope.lesson.command.RaceLines;
import cachescope.lesson.command.Script;
import cachescope.lesson.command.Searched;
import cachescope.lesson.command.Statement;
import cachescope.sim.search.Faults;
import cachescope.sim.search.Property;
import cachescope.sim.search.Question;
import cachescope.sim.search.Rule;
import cachescope.system.python.Definition;
import cachescope.system.python.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Makes code to fix of a race for which the lesson sets none. Its one scene is that race, with the
 * checks that the lesson makes of it.
 */
final class RaceFix {
  private final Playback playback;
  private final Programs programs;
  private final Overlap overlap;
  private final List<Finding> notes;

  /** {@code until} is the moment at which the next race starts. */
  RaceFix(Programs programs, Overlap overlap, int until) {
    this.playback = overlap.playback();
    this.programs = programs;
    this.overlap = overlap;
    notes =
        playback.findings().stream()
            .filter(it -> it.note() instanceof Searched || it.note() instanceof Judged)
            .filter(
                it ->
                    playback.positionBefore(it) > overlap.from()
                        && playback.positionBefore(it) <= until)
            .toList();
  }

  /** Nothing if no request is the lesson's own, or if their code is replaced while they run. */
  Optional<Fix> make(Optional<Question> challenge) {
    int first = overlap.statementAt(overlap.from());
    int last =
        notes.stream()
            .mapToInt(playback::indexOf)
            .reduce(overlap.statementAt(overlap.to() - 1), Math::max);
    Program program = programs.before(last);
    List<Question> questions = questions(challenge);
    List<Definition> racing = overlap.definitions(program);
    Set<String> ruled =
        questions.stream()
            .flatMap(it -> it.criterion().rule().stream())
            .flatMap(rule -> program.reachedFrom(rule.call().function()).stream())
            .map(Definition::name)
            .collect(Collectors.toSet());
    List<String> names =
        racing.stream().map(Definition::name).filter(name -> !ruled.contains(name)).toList();
    if (names.isEmpty() || !racing.equals(overlap.definitions(programs.before(first)))) {
      return Optional.empty();
    }
    List<String> setup = Prefix.forRace(playback, first);
    List<String> whole = overlap.race().setup();
    List<String> scene = new ArrayList<>(whole.subList(setup.size(), whole.size()));
    scene.removeIf(line -> CodeBlock.of(line).isPresent());
    playback.statements().subList(first, last).stream()
        .map(Statement::text)
        .filter(text -> CodeBlock.of(text).isPresent())
        .forEach(setup::add);
    questions.stream().map(RaceLines::check).distinct().forEach(scene::add);
    return Optional.of(
        new Fix(
            "",
            Fixes.goal(names),
            names,
            program,
            setup,
            List.of(
                new FixScene(
                    0, tr("This race"), false, Script.parse("race", 1, String.join("\n", scene)))),
            Optional.empty(),
            playback.trace().engine()));
  }

  /** With no rule to keep, a check still finds errors, endless loops and deadlocks. */
  private List<Question> questions(Optional<Question> challenge) {
    List<Question> questions = new ArrayList<>();
    for (Finding finding : notes) {
      if (finding.note() instanceof Searched searched) {
        questions.add(searched.outcome().question());
      }
    }
    challenge.filter(it -> questions.isEmpty()).ifPresent(questions::add);
    for (Finding finding : notes) {
      if (finding.note() instanceof Judged judged) {
        Rule rule = judged.ruling().rule();
        if (questions.stream().noneMatch(it -> it.criterion().word().equals(rule.word()))) {
          questions.add(new Question(rule, Faults.NONE));
        }
      }
    }
    return questions.isEmpty() ? List.of(new Question(Property.DEADLOCK, Faults.NONE)) : questions;
  }
}
