package cachescope.sim.trace;

import java.time.Duration;
import java.time.Instant;

/**
 * A request has been made again and again while the clock ran. A viewer stops here, and at none of
 * the steps on the way.
 *
 * @param tally the operations of this stretch alone
 */
public record Repeated(String title, int times, Instant from, Duration interval, Tally tally)
    implements Exhibit {
  public Duration length() {
    return interval.multipliedBy(times);
  }
}
