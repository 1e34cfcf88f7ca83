package cachescope.sim;

import cachescope.sim.cluster.ClusterChange;
import cachescope.sim.cluster.Memory;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Divergence;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Recorder;
import cachescope.sim.trace.State;
import cachescope.system.cache.CacheChange;
import cachescope.system.cache.Item;
import cachescope.system.cache.MemoryCache;
import cachescope.system.model.SqlTable;
import cachescope.system.service.Settings;
import cachescope.system.store.Engine;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Turns what the world did into a moment of the trace, and marks where cache and database part. */
final class Journal {
  private final World world;
  private final Recorder recorder;
  private final Sources sources;
  private final Map<String, String> lastWriters = new HashMap<>();

  Journal(World world, Engine engine) {
    this.world = world;
    this.recorder = new Recorder(engine);
    this.sources = new Sources(world);
  }

  Sources sources() {
    return sources;
  }

  Recorder recorder() {
    return recorder;
  }

  Moment latest() {
    return recorder.moment(recorder.position() - 1);
  }

  State head() {
    return recorder.head();
  }

  /** Records an event with the world's changes since the last one, and these others. */
  void record(Event event, List<? extends Change> others) {
    List<Change> changes = world.drain();
    changes.addAll(others);
    Settings settings = head().settings();
    Set<String> touched = new LinkedHashSet<>();
    for (Change change : changes) {
      if (change instanceof Change.InTable write) {
        written(write, event, touched);
      } else if (change instanceof Change.InCache it) {
        cached(it.change(), head().divergences(), event, touched);
      } else if (change instanceof Change.InCluster it
          && it.change() instanceof ClusterChange.Cached on) {
        cached(on.change(), head().divergences(on.machine()), event, touched);
      } else if (change instanceof Change.InCluster it
          && it.change() instanceof ClusterChange.Arranged) {
        touched.addAll(head().divergences().keySet());
      } else if (change instanceof Change.Reconfigured it) {
        if (it.settings().sessions() != settings.sessions()) {
          touched.addAll(allKeys());
        }
        settings = it.settings();
      }
    }
    for (String key : touched) {
      compare(key, settings, changes);
    }
    recorder.add(event, changes);
    world.stillWorking();
  }

  void record(Event event) {
    record(event, List.of());
  }

  private void written(Change.InTable write, Event event, Set<String> touched) {
    if (write.sqlTable().equals(SqlTable.USERS) && write.after().isEmpty()) {
      // A user who is gone leaves sessions that belong to nobody.
      touched.addAll(allKeys());
    }
    sources
        .affectedBy(write)
        .forEach(
            key -> {
              touched.add(key);
              lastWriters.put(key, event instanceof Event.OfRequest by ? by.actor().name() : "");
            });
  }

  private void cached(
      CacheChange change, Map<String, Divergence> before, Event event, Set<String> touched) {
    if (change instanceof CacheChange.Emptied) {
      touched.addAll(before.keySet());
    } else if (change instanceof CacheChange.Keyed keyed && !(keyed instanceof CacheChange.Used)) {
      touched.add(keyed.key());
    }
    if (change instanceof CacheChange.Stored stored && event instanceof Event.OfCall step) {
      sources.stored(step.actor(), step.call(), stored.key());
    }
  }

  /** Notes where the key's entry, or a machine's copy of it, is not as the trace last said. */
  private void compare(String key, Settings settings, List<Change> changes) {
    Optional<Divergence> seen = divergence(world.entries(), key, settings);
    if (!seen.equals(Optional.ofNullable(head().divergences().get(key)))) {
      changes.add(new Change.Diverged(key, seen));
    }
    if (world.cluster().isEmpty()) {
      return;
    }
    for (Memory memory : world.caches().memories()) {
      Optional<Divergence> copy = divergence(memory.cache(), key, settings);
      Optional<Divergence> told =
          head().cluster().map(it -> head().divergences(memory.machine()).get(key));
      if (!copy.equals(told)) {
        changes.add(new Change.CopyDiverged(memory.machine(), key, copy));
      }
    }
  }

  private Optional<Divergence> divergence(MemoryCache cache, String key, Settings settings) {
    return cache
        .peek(key)
        .map(Item::value)
        .flatMap(
            cached ->
                sources
                    .contradiction(key, cached, settings)
                    .map(
                        truth -> new Divergence(cached, truth, lastWriters.getOrDefault(key, ""))));
  }

  private List<String> allKeys() {
    return world.caches().memories().stream().flatMap(it -> it.cache().keys().stream()).toList();
  }
}
