package cachescope.live.load;

import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;

/**
 * Makes the embedded database behave like one across a network, behind a pool of connections: a few
 * statements at a time, first come first served, each with an added delay.
 */
final class Gate {
  private final Semaphore connections;
  private final Meter meter;
  private volatile long delayNanos;

  Gate(int connections, Meter meter) {
    this.connections = new Semaphore(connections, true);
    this.meter = meter;
  }

  void delay(double meanMillis) {
    delayNanos = Math.round(meanMillis * 1e6);
  }

  <T> T pass(Supplier<T> statement) {
    enter();
    return leave(statement);
  }

  /** Waits for a connection, and keeps it. */
  void enter() {
    meter.queued();
    connections.acquireUninterruptibly();
    meter.admitted();
  }

  /** Runs a statement on the connection that this thread keeps. */
  <T> T inside(Supplier<T> statement) {
    try {
      return send(statement);
    } finally {
      meter.ran();
    }
  }

  /** Runs a last statement on it, and gives it back. */
  <T> T leave(Supplier<T> statement) {
    try {
      return send(statement);
    } finally {
      meter.answered();
      connections.release();
    }
  }

  private <T> T send(Supplier<T> statement) {
    travel();
    T result = statement.get();
    travel();
    return result;
  }

  /**
   * Each way takes half the delay on average. It is random because equal delays would keep all
   * replies in order, and hide the races that a real network allows.
   */
  private void travel() {
    long most = delayNanos;
    if (most > 0) {
      Waits.rest(ThreadLocalRandom.current().nextLong(most), () -> delayNanos == 0);
    }
  }
}
