package cachescope.sim.ring;

import cachescope.system.cluster.Key;
import java.util.List;

/** What the latest command did to the experiment. */
public sealed interface News {
  /** The experiment began. */
  record Started() implements News {}

  /** Every key was removed. */
  record Cleared() implements News {}

  /** One key was looked up, and added if it was new. */
  record Located(Key key) implements News {}

  /** Many keys were added. */
  record Filled(int count, String prefix) implements News {}

  /** Shards were added. */
  record Joined(List<String> shards) implements News {}

  /** Shards were removed. */
  record Left(List<String> shards) implements News {}

  /** A scheme was chosen: the main one, or the one beside it, which may be none. */
  record Chosen(boolean beside) implements News {}
}
