package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Named;
import java.util.Collections;
import java.util.List;

/**
 * What came of one handed-in file.
 *
 * @param file its path below the folder
 * @param marks whether each part is right, in order; none if the file was not marked
 * @param note what the instructor should know, or nothing
 */
public record Marked(String file, String student, Status status, List<Boolean> marks, String note) {
  /** Whether the marks can be taken as they are. */
  public enum Status implements Named {
    MARKED(msg("Marked")),
    /** The student has handed in another file too. */
    DUPLICATE(msg("Duplicate")),
    OTHER_LESSON(msg("Another lesson")),
    DAMAGED(msg("Damaged")),
    /** It has its score, from which nothing is taken off. */
    LATE(msg("Late")),
    MISSING(msg("Missing")),
    NOT_ON_ROSTER(msg("Not on the roster"));

    private final String title;

    Status(String title) {
      this.title = title;
    }

    public String title() {
      return tr(title);
    }
  }

  public int score() {
    return Collections.frequency(marks, true);
  }

  /** The note with its place, as an error is written. A damaged file's has its line already. */
  public String complaint() {
    return status == Status.DAMAGED ? note : file + ":1: " + note;
  }
}
