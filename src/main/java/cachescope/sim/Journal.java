package cachescope.sim;

import cachescope.sim.trace.Change;
import cachescope.sim.trace.Divergence;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Recorder;
import cachescope.sim.trace.State;
import cachescope.system.cache.CacheChange;
import cachescope.system.model.Table;
import cachescope.system.service.CacheKeys;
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
  private final Map<String, String> lastWriters = new HashMap<>();

  Journal(World world, Engine engine) {
    this.world = world;
    this.recorder = new Recorder(engine);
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
        if (write.table() == Table.USERS && write.after().isEmpty()) {
          // A user who is lost in a failover leaves sessions that belong to nobody.
          touched.addAll(world.entries().keys());
        }
        CacheKeys.of(write.table(), write.row())
            .ifPresent(
                key -> {
                  touched.add(key);
                  lastWriters.put(
                      key, event instanceof Event.OfRequest by ? by.actor().name() : "");
                });
      } else if (change instanceof Change.InCache inCache) {
        if (inCache.change() instanceof CacheChange.Emptied) {
          touched.addAll(head().divergences().keySet());
        } else if (inCache.change() instanceof CacheChange.Keyed keyed
            && !(keyed instanceof CacheChange.Used)) {
          touched.add(keyed.key());
        }
      } else if (change instanceof Change.Reconfigured it) {
        if (it.settings().sessions() != settings.sessions()) {
          touched.addAll(world.entries().keys());
        }
        settings = it.settings();
      }
    }
    for (String key : touched) {
      Optional<Divergence> divergence = divergence(key, settings);
      if (!divergence.equals(Optional.ofNullable(head().divergences().get(key)))) {
        changes.add(new Change.Diverged(key, divergence));
      }
    }
    recorder.add(event, changes);
    world.stillWorking();
  }

  void record(Event event) {
    record(event, List.of());
  }

  private Optional<Divergence> divergence(String key, Settings settings) {
    return world
        .contradiction(key, settings)
        .map(
            truth ->
                new Divergence(
                    world.entries().peek(key).orElseThrow().value(),
                    truth,
                    lastWriters.getOrDefault(key, "")));
  }
}
