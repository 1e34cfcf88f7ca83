package cachescope.sim.search;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.sizing.Figures;
import cachescope.system.model.InputException;

/**
 * Where a search gives up.
 *
 * @param bytes the most that its tables may take, by its own estimate
 */
public record Limits(int states, long bytes) {
  public static final int MOST_STATES = 20_000_000;
  public static final int USUAL_STATES = 5_000_000;

  public Limits {
    if (states < 1 || states > MOST_STATES) {
      throw new InputException(
          tr(
              "a search cannot stop at {0} states. Use 1 to {1}.",
              states, Figures.whole(MOST_STATES)));
    }
  }

  /** Half of the heap is left to the rest of the app. */
  public static Limits of(int states) {
    return new Limits(states, Runtime.getRuntime().maxMemory() / 2);
  }

  public static Limits usual() {
    return of(USUAL_STATES);
  }

  /** A lesson runs again at each reload and cannot be cancelled, so its checks are kept small. */
  public static Limits ofLesson() {
    return new Limits(250_000, Math.min(96L << 20, usual().bytes()));
  }
}
