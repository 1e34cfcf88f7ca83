package cachescope.sim.cluster;

import static java.util.Objects.requireNonNull;

import cachescope.sim.RowId;
import cachescope.sim.trace.State;
import cachescope.system.cache.MemoryCache;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The machines at one position of a trace, each with its own rows or entries. */
public final class ClusterState {
  private final Directory directory;
  private final Map<String, Map<RowId, Row>> rows = new HashMap<>();
  private final Map<String, MemoryCache> caches = new HashMap<>();
  private final Map<String, Integer> reads = new HashMap<>();

  /** A system that is still one cache and one database. */
  public ClusterState(State single) {
    this(new Directory());
    Map<RowId, Row> all = new HashMap<>();
    for (SqlTable table : single.catalogue().tables()) {
      single.rows(table).forEach((key, row) -> all.put(new RowId(table, key), row));
    }
    rows.put(Topology.FIRST_DATABASE, all);
    caches.put(Topology.FIRST_CACHE, single.cache().copy(change -> {}));
    reads.put(Topology.FIRST_DATABASE, single.tally().dbReads());
  }

  private ClusterState(Directory directory) {
    this.directory = directory;
  }

  public ClusterState copy() {
    ClusterState copy = new ClusterState(directory.copy());
    rows.forEach((machine, own) -> copy.rows.put(machine, new HashMap<>(own)));
    caches.forEach((machine, own) -> copy.caches.put(machine, own.copy(change -> {})));
    copy.reads.putAll(reads);
    return copy;
  }

  /** About how many things a copy has to copy. */
  public int size() {
    return directory.size()
        + rows.values().stream().mapToInt(Map::size).sum()
        + caches.values().stream().mapToInt(MemoryCache::size).sum();
  }

  public void apply(ClusterChange change) {
    directory.apply(change);
    if (change instanceof ClusterChange.Arranged it) {
      List<String> names = it.topology().names();
      Stream.of(rows, caches, reads).forEach(byMachine -> byMachine.keySet().retainAll(names));
      it.topology()
          .servers()
          .forEach(server -> caches.computeIfAbsent(server, ClusterState::empty));
    } else if (change instanceof ClusterChange.Stored it) {
      rows.computeIfAbsent(it.machine(), machine -> new HashMap<>())
          .compute(RowId.of(it.change()), (id, old) -> it.change().after().orElse(null));
    } else if (change instanceof ClusterChange.Cached it) {
      caches.computeIfAbsent(it.machine(), ClusterState::empty).apply(it.change());
    } else if (change instanceof Hop hop && hop.kind() == Hop.Kind.READ) {
      reads.merge(hop.machine(), 1, Integer::sum);
    }
  }

  public Directory directory() {
    return directory;
  }

  public Topology topology() {
    return directory.topology();
  }

  /** Of all the machines and app servers. */
  public List<String> names() {
    return topology().names();
  }

  /** What a database machine has on its own disk. */
  public Map<RowId, Row> rows(String machine) {
    return Collections.unmodifiableMap(rows.getOrDefault(machine, Map.of()));
  }

  /** What a cache node or an app server has in its own memory. Only look at it. */
  public MemoryCache cache(String node) {
    return requireNonNull(caches.get(node));
  }

  /** How many queries a database machine has answered. */
  public int reads(String machine) {
    return reads.getOrDefault(machine, 0);
  }

  private static MemoryCache empty(String machine) {
    return new MemoryCache(State.FIRST_POLICY, State.FIRST_CAPACITY, change -> {});
  }
}
