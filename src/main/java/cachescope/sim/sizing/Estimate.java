package cachescope.sim.sizing;

import cachescope.sim.trace.Exhibit;
import cachescope.sim.trace.State;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A back-of-the-envelope sum, which may be half done: a result is empty until all that it needs has
 * been given.
 *
 * @param latest the figure that was last given or taken back
 */
public record Estimate(Map<Given, BigDecimal> givens, Optional<Given> latest) implements Exhibit {
  public static final Estimate BLANK = new Estimate(Map.of(), Optional.empty());
  public static final int SECONDS_A_DAY = 86_400;

  public static Estimate in(State state) {
    return state.exhibit(Estimate.class).orElse(BLANK);
  }

  public Estimate with(Given given, BigDecimal value) {
    Map<Given, BigDecimal> more = new HashMap<>(givens);
    more.put(given, value);
    return new Estimate(Map.copyOf(more), Optional.of(given));
  }

  public Estimate without(Given given) {
    Map<Given, BigDecimal> fewer = new HashMap<>(givens);
    fewer.remove(given);
    return new Estimate(Map.copyOf(fewer), Optional.of(given));
  }

  public Optional<BigDecimal> given(Given given) {
    return Optional.ofNullable(givens.get(given));
  }

  /** The percentage of reads that miss the cache. */
  public Optional<BigDecimal> missPercent() {
    return given(Given.HITS).map(BigDecimal.valueOf(100)::subtract);
  }

  public Optional<BigDecimal> daily(Traffic traffic) {
    return switch (traffic) {
      case WRITES -> product(given(Given.USERS), given(Given.WRITES));
      case READS -> product(given(Given.USERS), given(Given.READS));
      case MISSES -> product(daily(Traffic.READS), missPercent().map(it -> it.movePointLeft(2)));
      case UNCACHED -> daily(Traffic.WRITES).flatMap(it -> daily(Traffic.MISSES).map(it::add));
    };
  }

  /** Requests a second, over the whole day. */
  public Optional<BigDecimal> average(Traffic traffic) {
    return daily(traffic).map(Estimate::perSecond);
  }

  /** Dividing last keeps a load that exactly fills its machines from asking for one more. */
  public Optional<BigDecimal> peak(Traffic traffic) {
    return product(daily(traffic), given(Given.PEAK)).map(Estimate::perSecond);
  }

  private static Optional<BigDecimal> product(Optional<BigDecimal> a, Optional<BigDecimal> b) {
    return a.flatMap(first -> b.map(first::multiply));
  }

  private static BigDecimal perSecond(BigDecimal daily) {
    return daily.divide(BigDecimal.valueOf(SECONDS_A_DAY), MathContext.DECIMAL128);
  }
}
