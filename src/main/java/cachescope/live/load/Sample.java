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
    OptionalDouble p99Millis) {
  private static final double SATURATED = 0.9;
  private static final double LONG_QUEUE = 8;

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
