package cachescope.sim.cluster;

import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import java.util.List;

/**
 * A machine that an operation was sent to.
 *
 * @param key what chose the machine; empty if every shard had to be asked
 */
public record Hop(String machine, String key, Kind kind) implements ClusterChange {
  /** What came of it. */
  public enum Kind {
    READ,
    WRITE,
    DOWN
  }

  /** The hops of a step's operation, even where there is only one place for it to go. */
  public static List<Hop> of(Moment moment) {
    List<Hop> hops = moment.clusterChanges(Hop.class);
    if (!hops.isEmpty() || !(moment.event() instanceof Event.Operated done)) {
      return hops;
    }
    Operation operation = done.call().operation();
    Kind kind = operation.kind().reads() ? Kind.READ : Kind.WRITE;
    return operation.match(
        onCache -> List.of(new Hop(Topology.FIRST_CACHE, "", kind)),
        onDatabase -> List.of(new Hop(Topology.FIRST_DATABASE, "", kind)),
        send -> List.of());
  }
}
