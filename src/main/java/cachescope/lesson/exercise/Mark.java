package cachescope.lesson.exercise;

import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * What came of one answer.
 *
 * @param given the answer in a few words; for code, how it fails
 * @param why what to tell the student, or nothing
 * @param schedule for code, the commands that show it going wrong once it has been defined
 */
public record Mark(Result result, String given, String why, List<String> schedule) {
  private static final int LONGEST_GIVEN = 200;

  /** A blank earns as little as a wrong answer, but tells the instructor something else. */
  public enum Result {
    RIGHT,
    WRONG,
    BLANK
  }

  public Mark {
    given = StringUtils.abbreviate(given, "…", LONGEST_GIVEN);
    schedule = List.copyOf(schedule);
  }

  /** With no fault, the answer is right. */
  static Mark of(String given, Optional<String> fault) {
    Result result = given.isBlank() ? Result.BLANK : fault.isEmpty() ? Result.RIGHT : Result.WRONG;
    return new Mark(result, given, fault.orElse(""), List.of());
  }

  public boolean right() {
    return result == Result.RIGHT;
  }
}
