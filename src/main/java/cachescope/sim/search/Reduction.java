package cachescope.sim.search;

import java.util.EnumSet;
import java.util.Set;

/** A way to do less work for the same counts. Each can be left out, to test that it is so. */
public enum Reduction {
  /** What can follow a state is counted once, however many schedules lead to it. */
  MERGE_STATES,
  /** States that differ only in which of some identical requests is where are one state. */
  SYMMETRY,
  /** An operation is run once on each content of the stores, and its result is remembered. */
  REMEMBER_RESULTS;

  public static Set<Reduction> all() {
    return EnumSet.allOf(Reduction.class);
  }
}
