package cachescope.diagram.path;

import cachescope.diagram.scene.MachineHistory;
import cachescope.sim.cluster.ClusterChange;
import cachescope.sim.cluster.Hop;
import cachescope.sim.cluster.Incident;
import cachescope.sim.cluster.Topology;
import cachescope.sim.trace.Address;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import java.util.List;
import java.util.Optional;

/** The machines that a step goes to. */
final class Destinations {
  /** Rows on their way from one machine to another, or the role of primary. */
  record Transfer(String from, String to) {}

  private Destinations() {}

  /**
   * Where a call went or, if it was never made, where it would have gone, as far as that is plain.
   */
  static List<String> of(Moment moment, Topology topology) {
    if (!(moment.event() instanceof Event.OfCall step)) {
      return MachineHistory.involved(moment);
    }
    List<Hop> hops = moment.clusterChanges(Hop.class);
    if (!hops.isEmpty()) {
      return hops.stream().map(Hop::machine).distinct().toList();
    }
    Address address = step.call().address();
    if (!address.isRouted()) {
      String named =
          address.machine().isEmpty() ? step.actor().server().orElse("") : address.machine();
      return topology.names().stream().filter(named::equalsIgnoreCase).toList();
    }
    return step.call()
        .operation()
        .match(
            onCache -> topology.cacheFor(onCache.key()).stream().toList(),
            onDatabase ->
                topology.databases().size() == 1
                    ? List.of(topology.primary(topology.databases().get(0)).name())
                    : List.of(),
            send -> List.of());
  }

  /** Whether a step found a machine dead. */
  static boolean isDown(Moment moment, String machine) {
    return moment.clusterChanges(Hop.class).stream()
        .anyMatch(hop -> hop.machine().equals(machine) && hop.kind() == Hop.Kind.DOWN);
  }

  /**
   * What passes between machines in a step that is no request's.
   *
   * @param caller the cache node that makes the step, if one does
   */
  static List<Transfer> transfers(Moment moment, Optional<String> caller) {
    if (moment.event() instanceof Event.Flushed && caller.isPresent()) {
      return moment.clusterChanges(Hop.class).stream()
          .map(hop -> new Transfer(caller.get(), hop.machine()))
          .distinct()
          .toList();
    }
    if (!(moment.event() instanceof Event.Exhibited shown)) {
      return List.of();
    }
    return shown.exhibit() instanceof Incident.FailedOver failover
        ? List.of(new Transfer(failover.from(), failover.to()))
        : moment.clusterChanges(ClusterChange.Stored.class).stream()
            .filter(it -> !it.source().isEmpty() && !it.source().equals(it.machine()))
            .map(it -> new Transfer(it.source(), it.machine()))
            .distinct()
            .toList();
  }
}
