package cachescope.live.load;

import cachescope.system.model.InputException;
import java.util.Locale;

/** Refuses a setting that is out of its range. */
final class Bounds {
  private Bounds() {}

  static void require(String what, double value, long least, long most) {
    if (!(value >= least && value <= most)) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "%s cannot be %s. Use %d to %d.",
              what,
              Knobs.plain(value),
              least,
              most));
    }
  }
}
