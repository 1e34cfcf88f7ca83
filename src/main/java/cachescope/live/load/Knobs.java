package cachescope.live.load;

import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import java.math.BigDecimal;

/**
 * What can be changed while the load runs.
 *
 * @param skew the user of rank r is asked for in proportion to 1 / r^skew
 * @param capacity the most entries that Caffeine holds
 * @param delayMillis the mean of the delay that is added to each statement
 * @param strategy what the service runs, in the modes that leave that open
 */
public record Knobs(
    Mode mode,
    double readPercent,
    double skew,
    int capacity,
    double delayMillis,
    Strategy strategy,
    Lifetime lifetime) {
  public static final Knobs DEFAULT = new Knobs(Mode.ASIDE, 99, 1, 5_000, 10);

  public Knobs {
    Bounds.require("the percentage of reads", readPercent, 0, 100);
    Bounds.require("the skew", skew, 0, 3);
    Bounds.require("the cache's capacity", capacity, 1, 1_000_000);
    Bounds.require("the added delay in ms", delayMillis, 0, 1_000);
    if (mode.programmable()) {
      Abilities.require(strategy, mode);
    }
  }

  public Knobs(Mode mode, double readPercent, double skew, int capacity, double delayMillis) {
    this(
        mode,
        readPercent,
        skew,
        capacity,
        delayMillis,
        Strategies.WRITE_THEN_DELETE,
        Lifetime.FOR_EVER);
  }

  public Knobs withStrategy(Strategy value) {
    return new Knobs(mode, readPercent, skew, capacity, delayMillis, value, lifetime);
  }

  public Knobs withLifetime(Lifetime value) {
    return new Knobs(mode, readPercent, skew, capacity, delayMillis, strategy, value);
  }

  public Knobs withMode(Mode value) {
    return new Knobs(value, readPercent, skew, capacity, delayMillis, strategy, lifetime);
  }

  public Knobs withReadPercent(double value) {
    return new Knobs(mode, value, skew, capacity, delayMillis, strategy, lifetime);
  }

  public Knobs withSkew(double value) {
    return new Knobs(mode, readPercent, value, capacity, delayMillis, strategy, lifetime);
  }

  public Knobs withCapacity(int value) {
    return new Knobs(mode, readPercent, skew, value, delayMillis, strategy, lifetime);
  }

  public Knobs withDelayMillis(double value) {
    return new Knobs(mode, readPercent, skew, capacity, value, strategy, lifetime);
  }

  /** A setting as one would type it: 99, not 99.0. */
  public static String plain(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
        : Double.toString(value);
  }
}
