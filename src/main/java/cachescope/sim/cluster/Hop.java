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
    boolean reads = operation instanceof Operation.Get || operation instanceof Operation.Read;
    return List.of(
        new Hop(
            operation instanceof Operation.OnCache ? Topology.FIRST_CACHE : Topology.FIRST_DATABASE,
            "",
            reads ? Kind.READ : Kind.WRITE));
  }
}
