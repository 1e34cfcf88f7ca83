package cachescope.sim;

import cachescope.sim.cluster.Partition;
import cachescope.sim.request.CacheValues;
import cachescope.sim.trace.Actor;
import cachescope.sim.trace.Address;
import cachescope.sim.trace.Call;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Operation;
import cachescope.system.model.InputException;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.model.Value;
import cachescope.system.service.CacheKeys;
import cachescope.system.service.Settings;
import cachescope.system.store.SqlRejection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What in the database each cache key stands for. The user system's keys say so by their names. For
 * a key that a lesson's own code writes, it is the query whose very answer the code stored there.
 */
final class Sources {
  private final World world;
  private final Set<String> ownKeys = new HashSet<>();
  private final Map<String, Operation.Query> queries = new HashMap<>();

  /**
   * The keys of those queries, by the rows that they are about: the key is empty for a whole table.
   */
  private final Map<Partition, Set<String>> readers = new HashMap<>();

  Sources(World world) {
    this.world = world;
  }

  /** Learns from a call that has stored an entry. */
  void stored(Actor actor, Call call, String key) {
    if (!actor.own()) {
      if (actor.strategy().isPresent()) {
        ownKeys.remove(key);
        queries.remove(key);
      }
      return;
    }
    ownKeys.add(key);
    if (call.operation().kind() == Operation.Kind.CACHE_INCR) {
      // A counter that is kept in the cache may rightly be ahead of the database.
      queries.remove(key);
    }
    call.source()
        .ifPresent(
            query -> {
              queries.put(key, query);
              for (SqlTable table : query.tables()) {
                readers
                    .computeIfAbsent(
                        new Partition(table, query.sql().shardKey().orElse("")),
                        it -> new TreeSet<>())
                    .add(key);
              }
            });
  }

  /** The keys whose right value a changed row may have changed. */
  Stream<String> affectedBy(Change.InTable write) {
    return Stream.concat(
        CacheKeys.of(write.sqlTable(), write.row()).stream(),
        Stream.of(write.before(), write.after(), Optional.of(Row.of()))
            .flatMap(Optional::stream)
            .flatMap(
                row ->
                    readers.getOrDefault(Partition.of(write.sqlTable(), row), Set.of()).stream()));
  }

  boolean isUnknown(String key) {
    return ownKeys.contains(key) && !queries.containsKey(key);
  }

  /** What the database says the key should hold, if it has a say and that is not this value. */
  Optional<Value> contradiction(String key, Value cached, Settings settings) {
    if (!ownKeys.contains(key)) {
      return world.contradiction(key, cached, settings);
    }
    try {
      return Optional.ofNullable(queries.get(key))
          .map(
              query ->
                  CacheValues.answer(
                      world.databases().truth(query.sql(), Address.ROUTED), query.one()))
          .filter(truth -> !truth.equalsInPython(CacheValues.decode(cached)))
          .map(CacheValues::encode);
    } catch (SqlRejection | InputException noLongerAnswers) {
      return Optional.empty();
    }
  }
}
