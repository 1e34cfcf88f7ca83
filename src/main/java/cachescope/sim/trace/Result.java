package cachescope.sim.trace;

import cachescope.system.model.Row;
import cachescope.system.model.Value;
import java.time.Instant;
import java.util.List;

/** What a port answered. */
public sealed interface Result {
  /** A get found a value. */
  record Hit(Value value) implements Result {}

  /**
   * A get found none. {@code granted} tells whether it took the lease or the lock that it wanted.
   */
  record Miss(boolean granted) implements Result {}

  /** A query's rows. */
  record Rows(List<Row> rows) implements Result {}

  /** Whether a write took effect, or a password matched. */
  record Flag(boolean yes) implements Result {}

  /** A reading of the clock. */
  record Time(Instant now) implements Result {}

  /** A hash or a session key. */
  record Text(String text) implements Result {}
}
