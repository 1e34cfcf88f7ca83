package cachescope.sim.replay;

import java.util.concurrent.CancellationException;

/** Follows a long job and can stop it. It is called on the job's thread, many times a second. */
public interface Progress {
  Progress IGNORED = fraction -> {};

  /** The share of the job that is done, from 0 to 1. */
  void advanced(double fraction);

  /** Once this is true, the job ends with a {@link CancellationException}. */
  default boolean cancelled() {
    return false;
  }

  /** What a job calls between two pieces of work. */
  default void checkpoint(double fraction) {
    if (cancelled()) {
      throw new CancellationException();
    }
    advanced(fraction);
  }

  /** For a part of the job, which takes it from one share to another. */
  default Progress between(double from, double to) {
    Progress whole = this;
    return new Progress() {
      @Override
      public void advanced(double fraction) {
        whole.advanced(from + fraction * (to - from));
      }

      @Override
      public boolean cancelled() {
        return whole.cancelled();
      }
    };
  }
}
