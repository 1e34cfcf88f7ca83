package cachescope.diagram.machines;

import cachescope.system.cache.CacheChange;
import cachescope.sim.trace.Change;
import cachescope.sim.cluster.ClusterChange;
import cachescope.sim.cluster.ClusterState;
import cachescope.sim.cluster.Directory;
import cachescope.sim.trace.Event;
import java.util.HashSet;
import cachescope.sim.cluster.Hop;
import cachescope.diagram.drawing.Hue;
import cachescope.sim.cluster.Incident;
import java.util.List;
import cachescope.sim.cluster.Machine;
import java.util.Optional;
import java.util.Set;
import cachescope.diagram.scene.Still;
import cachescope.sim.cluster.Topology;

/**
 * The machines at one stop, and what the step did to them.
 *
 * @param hops where the step's operation went
 */
record Fleet(Still still, ClusterState cluster, List<Hop> hops) {
  private static final List<Hue> HUES = List.of(Hue.BLUE, Hue.AMBER, Hue.GREEN, Hue.PURPLE, Hue.TEAL);

  static Fleet of(Still still) {
    return new Fleet(still, still.state().machines(), still.step().map(Hop::of).orElse(List.of()));
  }

  Topology topology() {
    return cluster.topology();
  }

  Directory directory() {
    return cluster.directory();
  }

  Optional<Incident> incident() {
    return still.event(Event.Exhibited.class).map(Event.Exhibited::exhibit).filter(Incident.class::isInstance).map(Incident.class::cast);
  }

  /** The rows that the step wrote, on each machine. */
  List<ClusterChange.Stored> stored() {
    return still.state().cluster().isPresent()
        ? changes(ClusterChange.Stored.class)
        : still.step().stream().flatMap(step -> step.changes(Change.InTable.class).stream())
            .map(change -> new ClusterChange.Stored(Topology.FIRST_DATABASE, change, "")).toList();
  }

  /** What the step did inside a cache node. */
  List<CacheChange> cached(String node) {
    return still.state().cluster().isPresent()
        ? changes(ClusterChange.Cached.class).stream().filter(it -> it.machine().equals(node)).map(ClusterChange.Cached::change).toList()
        : still.step().map(step -> step.cacheChanges(CacheChange.class)).orElse(List.of());
  }

  /** The machines that the step is about. */
  Set<String> involved() {
    Set<String> names = new HashSet<>();
    hops.forEach(hop -> names.add(hop.machine()));
    stored().forEach(it -> names.addAll(List.of(it.machine(), it.source())));
    subject().ifPresent(names::add);
    return names;
  }

  /** The machine that has just come, died, come back or taken over. */
  Optional<String> subject() {
    Incident incident = incident().orElse(null);
    if (incident instanceof Incident.Joined it) {
      return Optional.of(it.name());
    }
    if (incident instanceof Incident.Split it) {
      return Optional.of(it.home());
    }
    if (incident instanceof Incident.Killed it) {
      return Optional.of(it.machine().name());
    }
    if (incident instanceof Incident.Revived it) {
      return Optional.of(it.machine().name());
    }
    return incident instanceof Incident.FailedOver it ? Optional.of(it.to()) : Optional.empty();
  }

  /** A shard's machines share its colour. */
  Hue hue(Machine machine) {
    return machine.role() == Machine.Role.CACHE ? hue(topology().caches().nodes(), machine.name()) : hue(topology().databases(), machine.shard());
  }

  private static Hue hue(List<String> all, String name) {
    return HUES.get(all.indexOf(name) % HUES.size());
  }

  private <T extends ClusterChange> List<T> changes(Class<T> kind) {
    return still.step().map(step -> step.clusterChanges(kind)).orElse(List.of());
  }
}
