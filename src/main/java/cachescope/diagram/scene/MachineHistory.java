package cachescope.diagram.scene;

import static java.util.Objects.requireNonNull;

import cachescope.sim.cluster.ClusterChange;
import cachescope.sim.cluster.ClusterState;
import cachescope.sim.cluster.Directory;
import cachescope.sim.cluster.Hop;
import cachescope.sim.cluster.Incident;
import cachescope.sim.cluster.Machine;
import cachescope.sim.cluster.Topology;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** When each machine takes part in a trace, is down, or holds an old copy. */
public final class MachineHistory {
  /** How the machines stand from one position on. */
  private record Spell(
      Topology topology, Set<String> down, Set<String> stale, Set<String> behind) {}

  private final Map<String, NavigableSet<Integer>> parts = new HashMap<>();
  private final NavigableMap<Integer, Spell> spells =
      new TreeMap<>(Map.of(0, new Spell(Topology.SINGLE, Set.of(), Set.of(), Set.of())));
  private final Map<String, NavigableMap<Integer, Integer>> served = new HashMap<>();
  private final Map<Integer, String> callers = new HashMap<>();

  /** For each request, the key of its latest cache call, or the calls that came before any. */
  private final Map<String, String> keys = new HashMap<>();

  private final Map<String, List<Integer>> keyless = new HashMap<>();
  private int mostMoves;
  private boolean namesNodes;
  private boolean routesKeys;

  MachineHistory() {}

  void note(int position, Moment moment, State state) {
    if (moment.event().isStep()) {
      involved(moment)
          .forEach(name -> parts.computeIfAbsent(name, it -> new TreeSet<>()).add(position));
    }
    count(position, moment, state);
    if (moment.event() instanceof Event.OfCall step
        && step.call().operation() instanceof Operation.OnCache
        && !step.call().address().local()) {
      routesKeys |= step.call().address().isRouted();
      namesNodes |= !step.call().address().isRouted();
    }
    ClusterState cluster = state.cluster().orElse(null);
    if (cluster == null) {
      return;
    }
    Directory directory = cluster.directory();
    List<Machine> machines = cluster.topology().machines();
    Spell spell =
        new Spell(
            cluster.topology(),
            machines.stream().filter(it -> !it.up()).map(Machine::name).collect(Collectors.toSet()),
            cluster.topology().names().stream()
                .filter(name -> !state.queued().containsAll(state.divergences(name).keySet()))
                .collect(Collectors.toSet()),
            machines.stream()
                .map(Machine::name)
                .filter(name -> !directory.log(name).isEmpty())
                .collect(Collectors.toSet()));
    if (!spell.equals(spellAt(position))) {
      spells.put(position, spell);
    }
    noteCaller(position, moment.event());
    boolean migrates =
        !moment.clusterChanges(ClusterChange.Transferred.class).isEmpty() && directory.canMove();
    mostMoves = Math.max(mostMoves, directory.behind().size() + (migrates ? 1 : 0));
  }

  private void noteCaller(int position, Event event) {
    if (event instanceof Event.Started started) {
      keys.remove(started.actor().name());
      keyless.remove(started.actor().name());
    } else if (event instanceof Event.Flushed flushed) {
      noteCaller(position, flushed.key());
    } else if (event instanceof Event.OfCall step && step.actor().delegates(step.call())) {
      String name = step.actor().name();
      List<Integer> waiting = keyless.computeIfAbsent(name, it -> new ArrayList<>());
      if (step.call().operation() instanceof Operation.OnCache onCache) {
        keys.put(name, onCache.key());
      } else {
        waiting.add(position);
      }
      String key = keys.get(name);
      if (key != null) {
        waiting.forEach(at -> noteCaller(at, key));
        waiting.clear();
      }
    }
  }

  private void noteCaller(int position, String key) {
    topologyAt(position).cacheFor(key).ifPresent(node -> callers.put(position, node));
  }

  /** Among several machines, the cache node that itself calls the database in this step. */
  public Optional<String> caller(int position) {
    return Optional.ofNullable(callers.get(position));
  }

  /** The machines that a step asks, changes or leaves a write for. */
  public static List<String> involved(Moment moment) {
    Stream<String> subject =
        moment.event() instanceof Event.Exhibited shown
                && shown.exhibit() instanceof Incident incident
            ? subjects(incident).stream()
            : Stream.empty();
    return Stream.of(
            subject,
            Hop.of(moment).stream().map(Hop::machine),
            moment.clusterChanges(ClusterChange.Stored.class).stream()
                .flatMap(it -> Stream.of(it.source(), it.machine())),
            moment.clusterChanges(ClusterChange.Logged.class).stream()
                .map(ClusterChange.Logged::machine))
        .flatMap(names -> names)
        .filter(name -> !name.isEmpty())
        .distinct()
        .toList();
  }

  /** The machines that an incident is about, though none of their rows may change. */
  private static List<String> subjects(Incident incident) {
    if (incident instanceof Incident.Killed it) {
      return List.of(it.machine().name());
    }
    if (incident instanceof Incident.Revived it) {
      return List.of(it.machine().name());
    }
    if (incident instanceof Incident.Joined it) {
      return List.of(it.name());
    }
    if (incident instanceof Incident.Left it) {
      return List.of(it.name());
    }
    if (incident instanceof Incident.Delivered it) {
      return it.replicas();
    }
    return incident instanceof Incident.FailedOver it ? List.of(it.from(), it.to()) : List.of();
  }

  /** How many moments lie between a position and the nearest in which a machine takes part. */
  public OptionalInt distance(String machine, int position) {
    NavigableSet<Integer> own = parts.getOrDefault(machine, Collections.emptyNavigableSet());
    return Stream.concat(
            Stream.ofNullable(own.floor(position)), Stream.ofNullable(own.ceiling(position)))
        .mapToInt(at -> Math.abs(at - position))
        .min();
  }

  public Topology topologyAt(int position) {
    return spellAt(position).topology();
  }

  /** How many operations of any kind a machine has served by a position. BEGIN reaches none yet. */
  public int served(String machine, int position) {
    Map.Entry<Integer, Integer> latest =
        served.getOrDefault(machine, Collections.emptyNavigableMap()).floorEntry(position);
    return latest == null ? 0 : latest.getValue();
  }

  private void count(int position, Moment moment, State state) {
    for (ClusterChange.Arranged arranged : moment.clusterChanges(ClusterChange.Arranged.class)) {
      // A later machine of the same name starts from nothing.
      served.forEach(
          (name, counts) -> {
            if (!arranged.topology().names().contains(name)) {
              counts.put(position, 0);
            }
          });
    }
    if (moment.event() instanceof Event.Exhibited shown
        && shown.exhibit() instanceof Incident.Joined joined
        && joined.role() == Machine.Role.REPLICA) {
      // What a primary served alone would hide how much its replicas now take off it.
      state.machines().topology().machines().stream()
          .filter(it -> it.role() != Machine.Role.CACHE)
          .forEach(
              it -> served.computeIfAbsent(it.name(), name -> new TreeMap<>()).put(position, 0));
    }
    boolean begins =
        moment.event() instanceof Event.OfCall step
            && step.call().operation().kind() == Operation.Kind.DB_BEGIN;
    if (moment.event().isStep() && !begins) {
      (state.cluster().isPresent() ? moment.clusterChanges(Hop.class) : Hop.of(moment))
          .stream()
              .filter(hop -> hop.kind() != Hop.Kind.DOWN)
              .map(Hop::machine)
              .distinct()
              .forEach(
                  name -> {
                    int count = served(name, position) + 1;
                    served.computeIfAbsent(name, it -> new TreeMap<>()).put(position, count);
                  });
    }
  }

  public boolean isDown(String machine, int position) {
    return spellAt(position).down().contains(machine);
  }

  /** Whether a cache node or an app server holds a stale entry. */
  public boolean isStale(String machine, int position) {
    return spellAt(position).stale().contains(machine);
  }

  /** Whether a database has writes that it has yet to apply. */
  public boolean isBehind(String machine, int position) {
    return spellAt(position).behind().contains(machine);
  }

  /** Whether the shared cache is used, and only by calls that name their node. */
  public boolean namesEveryNode() {
    return namesNodes && !routesKeys;
  }

  /** The most deliveries and migrations that are ever ready to take a step at once. */
  public int mostMoves() {
    return mostMoves;
  }

  private Spell spellAt(int position) {
    return requireNonNull(spells.floorEntry(position)).getValue();
  }
}
