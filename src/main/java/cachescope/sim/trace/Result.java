package cachescope.sim.trace;

import cachescope.system.model.Row;
import cachescope.system.model.Value;
import cachescope.system.python.Datum;
import java.time.Instant;
import java.util.List;

/** What a port answered. */
public sealed interface Result {
  /** A get found a value, or an increment left it. Only a gets is given a token other than 0. */
  record Hit(Value value, long token) implements Result {
    public Hit(Value value) {
      this(value, 0);
    }
  }

  /**
   * A get found none. {@code granted} tells whether it took the lease or the lock that it wanted.
   */
  record Miss(boolean granted) implements Result {}

  /** A query's rows. */
  record Rows(List<Row> rows) implements Result {}

  /** The rows of an author's query. */
  record Selected(List<List<Datum>> rows) implements Result {}

  /** How many rows an author's statement changed, and whether a duplicate key stopped it. */
  record Changed(int rows, boolean duplicate) implements Result {}

  /**
   * An author's call could not be made, and had no effect.
   *
   * @param mistake whether the lesson itself is at fault, and not just this request
   */
  record Rejected(String reason, boolean mistake) implements Result {}

  /** Whether a write took effect, or a password matched. */
  record Flag(boolean yes) implements Result {}

  /** A reading of the clock. */
  record Time(Instant now) implements Result {}

  /** A hash or a session key. */
  record Text(String text) implements Result {}
}
