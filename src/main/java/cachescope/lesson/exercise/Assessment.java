package cachescope.lesson.exercise;

import cachescope.lesson.Attempt;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * What came of one answer.
 *
 * @param given the answer in a few words; for code, how it fails
 * @param why what to tell the student, or nothing
 * @param replay for code, the commands that show it going wrong
 */
public record Assessment(Result result, String given, String why, Optional<Attempt.Replay> replay) {
  private static final int LONGEST_GIVEN = 200;

  /** A blank earns as little as a wrong answer, but tells the instructor something else. */
  public enum Result {
    RIGHT,
    WRONG,
    BLANK
  }

  public Assessment {
    given = StringUtils.abbreviate(given, "…", LONGEST_GIVEN);
  }

  /** With no fault, the answer is right. */
  static Assessment of(String given, Optional<String> fault) {
    Result result = given.isBlank() ? Result.BLANK : fault.isEmpty() ? Result.RIGHT : Result.WRONG;
    return new Assessment(result, given, fault.orElse(""), Optional.empty());
  }

  public boolean right() {
    return result == Result.RIGHT;
  }
}
