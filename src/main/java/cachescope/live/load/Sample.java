package cachescope.live.load;

import java.util.OptionalDouble;

/**
 * What was measured between two moments, in seconds since the start. A request counts where it
 * ends.
 *
 * @param hits the reads that ran no SQL
 * @param busy the mean share of the database's connections that were in use, from 0 to 1
 * @param waiting the mean number of requests that were waiting for a connection
 * @param p50Millis empty if no request ended
 * @param expired the gets that found their entry expired, which memcached does not tell
 * @param judged whether stale reads can be told from others. If not, none is counted.
 */
public record Sample(
    double from,
    double to,
    long reads,
    long writes,
    long hits,
    long staleReads,
    long statements,
    double busy,
    double waiting,
    OptionalDouble p50Millis,
    OptionalDouble p99Millis,
    long expired,
    boolean judged) {
  private static final double SATURATED = 0.9;
  private static final double LONG_QUEUE = 8;

  public Sample(
      double from,
      double to,
      long reads,
      long writes,
      long hits,
      long staleReads,
      long statements,
      double busy,
      double waiting,
      OptionalDouble p50Millis,
      OptionalDouble p99Millis) {
    this(
        from,
        to,
        reads,
        writes,
        hits,
        staleReads,
        statements,
        busy,
        waiting,
        p50Millis,
        p99Millis,
        0,
        true);
  }

  Sample with(long expiredGets, boolean isJudged) {
    return new Sample(
        from,
        to,
        reads,
        writes,
        hits,
        isJudged ? staleReads : 0,
        statements,
        busy,
        waiting,
        p50Millis,
        p99Millis,
        expiredGets,
        isJudged);
  }

  public double requestsPerSecond() {
    return (reads + writes) / (to - from);
  }

  public double statementsPerSecond() {
    return statements / (to - from);
  }

  public double stalePerSecond() {
    return staleReads / (to - from);
  }

  public OptionalDouble hitRatio() {
    return reads == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) hits / reads);
  }

  /** On a busy machine a freed connection waits for its next thread, so a long queue counts too. */
  public boolean saturated() {
    return busy >= SATURATED || waiting >= LONG_QUEUE;
  }
}
