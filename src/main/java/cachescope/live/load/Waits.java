package cachescope.live.load;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Sleeps for less than a millisecond if need be, and can be called off without an interrupt. */
final class Waits {
  private Waits() {}

  /** A park can end early, as when a wait for a lock has left a wake-up behind. */
  static void rest(long nanos, BooleanSupplier calledOff) {
    long until = System.nanoTime() + nanos;
    for (long left = nanos;
        left > 0 && !calledOff.getAsBoolean();
        left = until - System.nanoTime()) {
      LockSupport.parkNanos(left);
    }
  }
}
