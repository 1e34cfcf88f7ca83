package cachescope.diagram.machines;

import cachescope.diagram.drawing.Hue;
import cachescope.diagram.scene.Still;
import cachescope.sim.cluster.ClusterChange;
import cachescope.sim.cluster.ClusterState;
import cachescope.sim.cluster.Directory;
import cachescope.sim.cluster.Hop;
import cachescope.sim.cluster.Incident;
import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Topology;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.system.cache.CacheChange;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The machines at one stop, and what the step did to them.
 *
 * @param hops where the step's operation went
 */
record Fleet(Still still, ClusterState cluster, List<Hop> hops) {
  private static final List<Hue> HUES =
      List.of(Hue.BLUE, Hue.AMBER, Hue.GREEN, Hue.PURPLE, Hue.TEAL);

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
    return still
        .event(Event.Exhibited.class)
        .map(Event.Exhibited::exhibit)
        .filter(Incident.class::isInstance)
        .map(Incident.class::cast);
  }

  /** The rows that the step wrote, on each machine. */
  List<ClusterChange.Stored> stored() {
    return still.state().cluster().isPresent()
        ? changes(ClusterChange.Stored.class)
        : still.step().stream()
            .flatMap(step -> step.changes(Change.InTable.class).stream())
            .map(change -> new ClusterChange.Stored(Topology.FIRST_DATABASE, change, ""))
            .toList();
  }

  /** What the step did inside a cache node. */
  List<CacheChange> cached(String node) {
    return still.state().cluster().isPresent()
        ? changes(ClusterChange.Cached.class).stream()
            .filter(it -> it.machine().equals(node))
            .map(ClusterChange.Cached::change)
            .toList()
        : still.step().map(step -> step.cacheChanges(CacheChange.class)).orElse(List.of());
  }

  /** The machines that the step is about. */
  Set<String> involved() {
    Set<String> names = new HashSet<>();
    hops.forEach(hop -> names.add(hop.machine()));
    stored().forEach(it -> names.addAll(List.of(it.machine(), it.source())));
    subject().ifPresent(names::add);
    if (incident().orElse(null) instanceof Incident.Switched it) {
      it.to().forEach(shard -> names.add(topology().primary(shard).name()));
    }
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
    if (machine.role() == Machine.Role.CACHE) {
      return HUES.get(topology().caches().nodes().indexOf(machine.name()) % HUES.size());
    }
    // The ring gets the colours that are easiest to tell apart, and tables' own databases the rest.
    Collection<String> homes = topology().homes().values();
    boolean home = homes.contains(machine.shard());
    int index =
        topology().databases().stream()
                .filter(it -> homes.contains(it) == home)
                .toList()
                .indexOf(machine.shard())
            % HUES.size();
    return HUES.get(home ? HUES.size() - 1 - index : index);
  }

  private <T extends ClusterChange> List<T> changes(Class<T> kind) {
    return still.step().map(step -> step.clusterChanges(kind)).orElse(List.of());
  }
}
