package cachescope.live.load;

import java.math.BigDecimal;

/**
 * What can be changed while the load runs.
 *
 * @param skew the user of rank r is asked for in proportion to 1 / r^skew
 * @param capacity the most entries that Caffeine holds
 * @param delayMillis the mean of the delay that is added to each statement
 */
public record Knobs(Mode mode, double readPercent, double skew, int capacity, double delayMillis) {
  public static final Knobs DEFAULT = new Knobs(Mode.ASIDE, 99, 1, 5_000, 10);

  public Knobs {
    Bounds.require("the percentage of reads", readPercent, 0, 100);
    Bounds.require("the skew", skew, 0, 3);
    Bounds.require("the cache's capacity", capacity, 1, 1_000_000);
    Bounds.require("the added delay in ms", delayMillis, 0, 1_000);
  }

  public Knobs withMode(Mode value) {
    return new Knobs(value, readPercent, skew, capacity, delayMillis);
  }

  public Knobs withReadPercent(double value) {
    return new Knobs(mode, value, skew, capacity, delayMillis);
  }

  public Knobs withSkew(double value) {
    return new Knobs(mode, readPercent, value, capacity, delayMillis);
  }

  public Knobs withCapacity(int value) {
    return new Knobs(mode, readPercent, skew, value, delayMillis);
  }

  public Knobs withDelayMillis(double value) {
    return new Knobs(mode, readPercent, skew, capacity, value);
  }

  /** A setting as one would type it: 99, not 99.0. */
  public static String plain(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
        : Double.toString(value);
  }
}
