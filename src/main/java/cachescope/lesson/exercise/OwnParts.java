package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Fix;
import cachescope.lesson.Fixes;
import cachescope.lesson.Lesson;
import cachescope.lesson.Playback;
import cachescope.lesson.Prefix;
import cachescope.lesson.command.Standing;
import cachescope.lesson.command.Statement;
import cachescope.lesson.command.WorkLine;
import cachescope.sim.trace.Card;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads the questions, challenges and fixes from a lesson's run, with the marks that it gives them.
 */
final class OwnParts {
  /** What a {@code marks} line can stand before. */
  private static final Set<String> WEIGHED = Set.of("predict", "challenge", "fix", "exercise");

  private OwnParts() {}

  /** In the lesson's order. Those that are worth nothing are there too. */
  static List<OwnPart> of(Playback playback) {
    Quiz quiz = new Quiz(playback);
    playback.failures(quiz.faults()).stream()
        .findFirst()
        .ifPresent(
            fault -> {
              throw new InputException(fault);
            });
    List<Statement> statements = playback.statements();
    Map<Integer, Integer> weights = weights(playback.lesson());
    Iterator<Prediction> questions = quiz.predictions().iterator();
    List<OwnPart> parts = new ArrayList<>();
    int challenges = 0;
    for (int index = 0; index < statements.size(); index++) {
      Statement statement = statements.get(index);
      int marks = weights.getOrDefault(statement.line(), 0);
      if (word(statement).equals("predict")) {
        parts.add(OwnPart.Asked.of(questions.next(), marks, index));
      } else if (word(statement).equals("challenge")) {
        parts.add(challenge(playback, index, "challenge-" + ++challenges, marks));
      }
    }
    Fixes fixes = new Fixes(playback);
    for (Fix fix : fixes.all()) {
      String name =
          "fix-"
              + StringUtils.right(fix.key(), 50)
                  .toLowerCase(Locale.ROOT)
                  .replaceAll("[^\\p{L}\\p{N}_]", "-");
      int marks = weights.getOrDefault(fixes.lineOf(fix), 1);
      WorkLine.Blank blank =
          new WorkLine.Blank(name, marks, fix.goal(), WorkLine.Form.CODE, List.of(fix.key()));
      parts.add(new OwnPart.Repaired(blank, fixes.startOf(fix), fix));
    }
    parts.sort(Comparator.comparingInt(OwnPart::statement));
    Set<String> names = new HashSet<>();
    for (OwnPart part : parts) {
      if (!names.add(part.blank().name())) {
        throw InputException.at(
            playback.lesson().file(),
            statements.get(part.statement()).line(),
            tr(
                "two parts of this homework are named {0}. Rename one.",
                Choices.quote(part.blank().name())));
      }
    }
    return List.copyOf(parts);
  }

  /** The marks that are given, by the line of what they are given to. */
  static Map<Integer, Integer> weights(Lesson lesson) {
    List<Statement> statements =
        statements(lesson).filter(it -> !word(it).equals("question")).toList();
    Map<Integer, Integer> weights = new HashMap<>();
    for (int index = 0; index < statements.size(); index++) {
      if (statements.get(index).command() instanceof WorkLine.Weight weight) {
        if (index + 1 == statements.size() || !WEIGHED.contains(word(statements.get(index + 1)))) {
          throw InputException.at(
              lesson.file(),
              statements.get(index).line(),
              tr(
                  "these marks are for nothing. Put them just before a predict, challenge, fix or"
                      + " exercise line."));
        }
        weights.put(statements.get(index + 1).line(), weight.marks());
      }
    }
    return weights;
  }

  static Stream<Statement> statements(Lesson lesson) {
    return lesson.pages().stream().flatMap(page -> page.statements().stream());
  }

  private static String word(Statement statement) {
    return statement.spec().words().stream().findFirst().orElse("");
  }

  private static OwnPart challenge(Playback playback, int index, String name, int marks) {
    Statement statement = playback.statements().get(index);
    String goal =
        playback.findings().stream()
            .filter(it -> it.statement().equals(statement))
            .flatMap(
                it -> it.note() instanceof Standing standing ? Stream.of(standing) : Stream.empty())
            .map(it -> it.goal() + " " + it.sentence())
            .findFirst()
            .orElseThrow();
    List<String> running =
        playback.trace().stateAt(playback.passages().get(index).position()).cards().stream()
            .filter(Card::running)
            .map(card -> card.actor().name())
            .toList();
    List<String> setup = Prefix.forRace(playback, index);
    setup.add(statement.text());
    return new OwnPart.Challenged(
        new WorkLine.Blank(name, marks, goal, WorkLine.Form.MOVES, running),
        index,
        List.copyOf(setup));
  }
}
