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
import cachescope.sim.trace.Actor;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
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
    ClusterState cluster = still.state().machines();
    return new Fleet(
        still, cluster, still.step().map(step -> hops(step, cluster.topology())).orElse(List.of()));
  }

  /** Until a transaction has met a row, it is on no one of several shards. */
  static List<Hop> hops(Moment moment, Topology topology) {
    List<Hop> noted = moment.clusterChanges(Hop.class);
    if (!noted.isEmpty()
        || !(moment.event() instanceof Event.Operated done)
        || done.result() instanceof Result.Rejected) {
      return noted;
    }
    List<Machine> primaries = topology.all(Machine.Role.PRIMARY);
    return done.call()
        .operation()
        .match(
            onCache -> Hop.of(moment),
            onDatabase ->
                Hop.of(moment).stream()
                    .filter(hop -> primaries.size() == 1 && primaries.get(0).up())
                    .map(hop -> new Hop(primaries.get(0).name(), "", hop.kind()))
                    .toList(),
            send -> List.of());
  }

  /** The app servers. Each is drawn as a cache that is always up. */
  List<Machine> servers() {
    return topology().servers().stream()
        .map(name -> new Machine(name, Machine.Role.CACHE, "", true))
        .toList();
  }

  boolean isServer(Machine machine) {
    return topology().servers().contains(machine.name());
  }

  /** The app server whose request has just moved. */
  Optional<String> host() {
    return still.event(Event.OfRequest.class).flatMap(step -> step.actor().server());
  }

  /** The sent requests that have yet to take a step, oldest first. */
  List<Card> messages() {
    return still.state().cards().stream().filter(NextMove::isInFlight).toList();
  }

  /** The app server from which a request was sent. */
  Optional<String> origin(Card message) {
    return still.state().cards().stream()
        .map(Card::actor)
        .filter(it -> message.actor().sender().equals(Optional.of(it.name())))
        .findFirst()
        .flatMap(Actor::server);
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
    host().ifPresent(names::add);
    still
        .operation(Operation.Send.class)
        .ifPresent(
            send ->
                messages().stream()
                    .reduce((older, newer) -> newer)
                    .flatMap(it -> it.actor().server())
                    .ifPresent(names::add));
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
    if (isServer(machine)) {
      return Hue.GREY;
    }
    if (machine.role() == Machine.Role.CACHE) {
      return HUES.get(topology().caches().nodes().indexOf(machine.name()) % HUES.size());
    }
    // The ring gets the colours that are easiest to tell apart, and tables' own databases the rest.
    Collection<String> homes = topology().tableHomes().values();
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
