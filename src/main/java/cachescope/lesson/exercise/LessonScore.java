package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;

import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * How a student stands with a lesson, by their latest answers.
 *
 * @param seen whether they have been to its end
 * @param answered how many of its questions have an answer that has been marked
 */
public record LessonScore(boolean seen, int right, int answered, int questions) {
  /** {@code keys} are those of the lesson's questions, as {@link Quiz#keys} gives them. */
  public static LessonScore of(Logbook logbook, String lesson, List<String> keys) {
    List<Logbook.Result> results =
        keys.stream()
            .map(key -> logbook.answer(lesson, key))
            .flatMap(Optional::stream)
            .map(Logbook.Answer::result)
            .filter(result -> result != Logbook.Result.OPEN)
            .toList();
    return new LessonScore(
        logbook.isFinished(lesson),
        Collections.frequency(results, Logbook.Result.RIGHT),
        results.size(),
        keys.size());
  }

  /** How many right answers a tick takes: more than half. */
  public int needed() {
    return questions == 0 ? 0 : questions / 2 + 1;
  }

  /** Whether the lesson has earned its tick. */
  public boolean understood() {
    return seen && right >= needed();
  }

  /** A few words for a list of lessons, or nothing if it has not been started. */
  public String label() {
    if (answered > 0) {
      return (understood() ? "✓ " : "") + tr("{0} of {1} right", right, questions);
    }
    return understood() ? "✓" : seen ? tr("Seen, no answers") : "";
  }
}
