package cachescope.sim.cluster;

import cachescope.sim.trace.Change;
import cachescope.system.cache.CacheChange;
import java.util.Optional;

/** One difference that an event made to the machines. */
public sealed interface ClusterChange
    permits Hop,
        ClusterChange.Arranged,
        ClusterChange.Stored,
        ClusterChange.Cached,
        ClusterChange.Logged,
        ClusterChange.Trimmed,
        ClusterChange.Transferred,
        ClusterChange.Forsaken {
  /** Machines came, went, died or changed their roles. */
  record Arranged(Topology topology) implements ClusterChange {}

  /** A machine's own table changed. {@code source} is the machine that sent the row, if any did. */
  record Stored(String machine, Change.InTable change, String source) implements ClusterChange {}

  /** Inside one cache node. */
  record Cached(String machine, CacheChange change) implements ClusterChange {}

  /** A write joined the end of those that a machine has yet to apply. */
  record Logged(String machine, Change.InTable change) implements ClusterChange {}

  /** Writes left a machine's log: the oldest by being applied, the newest by being lost. */
  record Trimmed(String machine, int oldest, int newest) implements ClusterChange {}

  /** A partition is out of place, or no longer is. */
  record Transferred(Partition partition, Optional<Transfer> transfer) implements ClusterChange {}

  /** A failover left a machine with writes that its new primary lacks, or it has been rebuilt. */
  record Forsaken(String machine, boolean ahead) implements ClusterChange {}
}
