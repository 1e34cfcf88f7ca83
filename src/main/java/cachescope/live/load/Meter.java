package cachescope.live.load;

import java.util.function.LongSupplier;

/** Adds up what the threads report, until the next sample takes it away. */
final class Meter {
  private static final double NANOS_PER_SECOND = 1e9;

  private static final class Totals {
    final Latencies latencies = new Latencies();
    long reads;
    long writes;
    long hits;
    long staleReads;
    long statements;
    long busyNanos;
    long waitingNanos;
  }

  private final LongSupplier clock;
  private final int connections;
  private Totals totals = new Totals();
  private long startedAt;
  private long sampledAt;
  private long accruedAt;
  private int busy;
  private int waiting;

  /** The clock is in nanoseconds. */
  Meter(LongSupplier clock, int connections) {
    this.clock = clock;
    this.connections = connections;
    restart();
  }

  synchronized void restart() {
    totals = new Totals();
    startedAt = clock.getAsLong();
    sampledAt = startedAt;
    accruedAt = startedAt;
  }

  synchronized double seconds() {
    return secondsAt(clock.getAsLong());
  }

  synchronized void read(long nanos, boolean hit, boolean stale) {
    totals.latencies.add(nanos);
    totals.reads++;
    totals.hits += hit ? 1 : 0;
    totals.staleReads += stale ? 1 : 0;
  }

  synchronized void wrote(long nanos) {
    totals.latencies.add(nanos);
    totals.writes++;
  }

  synchronized void queued() {
    accrue();
    waiting++;
  }

  synchronized void admitted() {
    accrue();
    waiting--;
    busy++;
  }

  /** A statement has ended, and its transaction keeps the connection. */
  synchronized void ran() {
    totals.statements++;
  }

  synchronized void answered() {
    accrue();
    busy--;
    totals.statements++;
  }

  synchronized Sample sample() {
    accrue();
    // Two samples on one tick of the clock must still have a length to divide by.
    long length = Math.max(1, accruedAt - sampledAt);
    Sample sample =
        new Sample(
            secondsAt(sampledAt),
            secondsAt(sampledAt + length),
            totals.reads,
            totals.writes,
            totals.hits,
            totals.staleReads,
            totals.statements,
            (double) totals.busyNanos / length / connections,
            (double) totals.waitingNanos / length,
            totals.latencies.percentileMillis(50),
            totals.latencies.percentileMillis(99));
    totals = new Totals();
    sampledAt = accruedAt;
    return sample;
  }

  /** A statement that spans two samples gives each its share. */
  private void accrue() {
    long now = clock.getAsLong();
    totals.busyNanos += busy * (now - accruedAt);
    totals.waitingNanos += waiting * (now - accruedAt);
    accruedAt = now;
  }

  private double secondsAt(long nanos) {
    return (nanos - startedAt) / NANOS_PER_SECOND;
  }
}
