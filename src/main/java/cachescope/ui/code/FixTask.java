package cachescope.ui.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.lesson.Fix;
import java.util.UUID;

/**
 * The code that can be edited at a place.
 *
 * @param lesson what work on that lesson is kept under
 * @param homework whether the lesson counts for marks, so that its solution is not to be shown
 */
record FixTask(String lesson, Fix fix, boolean homework) {
  /** Whether the lesson sets it, as opposed to its being any race of the lesson's own code. */
  boolean isSet() {
    return !fix.key().isEmpty();
  }

  /** What the student's code is kept under. */
  String name() {
    return isSet() ? nameOfSet(lesson, fix.key()) : nameInRaces();
  }

  static String nameOfSet(String lesson, String fixKey) {
    return lesson + " fix " + fixKey;
  }

  /** The races of one version of some defs share the student's version of them. */
  String nameInRaces() {
    return lesson + " race " + UUID.nameUUIDFromBytes(fix.starter().getBytes(UTF_8));
  }
}
