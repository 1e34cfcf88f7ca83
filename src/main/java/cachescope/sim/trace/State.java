package cachescope.sim.trace;

import cachescope.sim.cluster.ClusterChange;
import cachescope.sim.cluster.ClusterState;
import cachescope.system.cache.CacheChange;
import cachescope.system.cache.MemoryCache;
import cachescope.system.eviction.Policy;
import cachescope.system.model.Catalogue;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.model.Table;
import cachescope.system.service.Settings;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The whole system at one position of a trace, folded from the changes up to there. */
public final class State {
  public static final Instant START = Instant.parse("2025-01-01T00:00:00Z");
  public static final Policy FIRST_POLICY = Policy.LRU;
  public static final int FIRST_CAPACITY = 100;

  /** Puts ids in numeric order, by taking shorter text first. */
  public static final Comparator<Row> KEY_ORDER = State::compareKeys;

  private final MemoryCache cache;
  private final Map<SqlTable, NavigableMap<Row, Row>> tables = new HashMap<>();
  private final List<Change.Uncommitted> uncommitted = new ArrayList<>();
  private final Map<String, String> locks = new TreeMap<>();
  private final Map<String, String> leases = new TreeMap<>();
  private final Set<String> queued = new LinkedHashSet<>();
  private final Map<String, Divergence> divergences = new TreeMap<>();
  private final Map<String, Optional<String>> cookies = new LinkedHashMap<>();
  private final Map<String, Card> cards = new LinkedHashMap<>();
  private final Map<Class<?>, Exhibit> exhibits = new HashMap<>();
  private List<Change.InTable> latestWrites = List.of();
  private @Nullable ClusterState cluster;
  private final Map<String, Map<String, Divergence>> copyDivergences = new HashMap<>();
  private Catalogue catalogue = Catalogue.BUILT_IN;
  private Instant now = START;
  private Settings settings = Settings.DEFAULT;
  private Tally tally = Tally.ZERO;

  State() {
    this(new MemoryCache(FIRST_POLICY, FIRST_CAPACITY, change -> {}));
  }

  private State(MemoryCache cache) {
    this.cache = cache;
  }

  State copy() {
    State copy = new State(cache.copy(change -> {}));
    tables.forEach((table, rows) -> copy.tables.put(table, new TreeMap<>(rows)));
    copy.uncommitted.addAll(uncommitted);
    copy.locks.putAll(locks);
    copy.leases.putAll(leases);
    copy.queued.addAll(queued);
    copy.divergences.putAll(divergences);
    copy.cookies.putAll(cookies);
    copy.cards.putAll(cards);
    copy.exhibits.putAll(exhibits);
    copy.latestWrites = latestWrites;
    copy.cluster = cluster == null ? null : cluster.copy();
    copyDivergences.forEach(
        (machine, own) -> copy.copyDivergences.put(machine, new TreeMap<>(own)));
    copy.catalogue = catalogue;
    copy.now = now;
    copy.settings = settings;
    copy.tally = tally;
    return copy;
  }

  /** The same with no request's card. */
  public State withoutCards() {
    State copy = copy();
    copy.cards.clear();
    return copy;
  }

  /** About how many things a copy has to copy. */
  int size() {
    return cache.size()
        + cookies.size()
        + cards.size()
        + queued.size()
        + (cluster == null ? 0 : cluster.size())
        + tables.values().stream().mapToInt(Map::size).sum();
  }

  void apply(Moment moment) {
    if (moment.event() instanceof Event.Started
        && cards.values().stream().noneMatch(Card::running)) {
      cards.clear();
    }
    if (moment.event() instanceof Event.Exhibited shown) {
      exhibits.put(shown.exhibit().getClass(), shown.exhibit());
    }
    moment.changes().forEach(this::apply);
    tally = tally.after(moment.event());
    List<Change.InTable> writes = moment.changes(Change.InTable.class);
    if (!writes.isEmpty() && moment.event().isStep()) {
      latestWrites = writes;
    }
  }

  private void apply(Change change) {
    if (change instanceof Change.InCache it) {
      if (cluster != null && it.change() instanceof CacheChange.Evicted evicted) {
        // One node chose the victim, and the view of them all might choose another.
        cache.remove(evicted);
      } else {
        cache.apply(it.change());
      }
    } else if (change instanceof Change.InCluster it) {
      cluster = cluster == null ? new ClusterState(this) : cluster;
      cluster.apply(it.change());
      if (it.change() instanceof ClusterChange.Arranged) {
        copyDivergences.keySet().retainAll(cluster.names());
      }
    } else if (change instanceof Change.InTable it) {
      put(
          tables.computeIfAbsent(it.sqlTable(), table -> new TreeMap<>(KEY_ORDER)),
          it.sqlTable().keyOf(it.row()),
          it.after());
    } else if (change instanceof Change.Uncommitted it) {
      uncommitted.add(it);
    } else if (change instanceof Change.Settled it) {
      uncommitted.removeIf(write -> write.owner().equals(it.owner()));
    } else if (change instanceof Change.Locked it) {
      put(locks, it.key(), it.holder());
    } else if (change instanceof Change.Leased it) {
      put(leases, it.key(), it.holder());
    } else if (change instanceof Change.Queued it) {
      queued.remove(it.key());
      if (it.waiting()) {
        queued.add(it.key());
      }
    } else if (change instanceof Change.Diverged it) {
      put(divergences, it.key(), it.divergence());
    } else if (change instanceof Change.CopyDiverged it) {
      put(
          copyDivergences.computeIfAbsent(it.machine(), machine -> new TreeMap<>()),
          it.key(),
          it.divergence());
    } else if (change instanceof Change.Catalogued it) {
      catalogue = it.catalogue();
    } else if (change instanceof Change.Cookie it) {
      cookies.put(it.browser(), it.value());
    } else if (change instanceof Change.Ticked it) {
      now = it.now();
    } else if (change instanceof Change.Reconfigured it) {
      settings = it.settings();
    } else if (change instanceof Change.Progressed it) {
      cards.put(it.card().actor().name(), it.card());
    }
  }

  /** A copy of the real cache, in the state that it had here. Only look at it. */
  public MemoryCache cache() {
    return cache;
  }

  /** The machines, once the run has done anything to them. Only look at them. */
  public Optional<ClusterState> cluster() {
    return Optional.ofNullable(cluster);
  }

  /** The same, where a system that is still one cache and one database counts as two machines. */
  public ClusterState machines() {
    return cluster == null ? new ClusterState(this) : cluster;
  }

  public Catalogue catalogue() {
    return catalogue;
  }

  /** The committed rows, by primary key. */
  public NavigableMap<Row, Row> rows(SqlTable table) {
    return Collections.unmodifiableNavigableMap(
        tables.getOrDefault(table, new TreeMap<>(KEY_ORDER)));
  }

  /**
   * For one of the user system's tables.
   *
   * @deprecated pass a {@link SqlTable}
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public NavigableMap<Row, Row> rows(Table table) {
    return rows(table.sqlTable());
  }

  /** What the latest step that wrote anything wrote. */
  public List<Change.InTable> latestWrites() {
    return latestWrites;
  }

  public List<Change.Uncommitted> uncommitted() {
    return Collections.unmodifiableList(uncommitted);
  }

  /** The holder of each locked key. */
  public Map<String, String> locks() {
    return Collections.unmodifiableMap(locks);
  }

  /** The holder of each leased key, which is empty if that request died. */
  public Map<String, String> leases() {
    return Collections.unmodifiableMap(leases);
  }

  /** The keys whose writes the cache has yet to make. */
  public Set<String> queued() {
    return Collections.unmodifiableSet(queued);
  }

  public Map<String, Divergence> divergences() {
    return Collections.unmodifiableMap(divergences);
  }

  /** The entries in one cache node's or app server's memory that differ from the database. */
  public Map<String, Divergence> divergences(String machine) {
    return cluster == null
        ? divergences()
        : Collections.unmodifiableMap(copyDivergences.getOrDefault(machine, Map.of()));
  }

  /** Whether the key's entry differs from the database, other than by a write on its way there. */
  public boolean isStale(String key) {
    return divergences.containsKey(key) && !queued.contains(key);
  }

  /** Every browser that has been used, with its cookie. */
  public Map<String, Optional<String>> cookies() {
    return Collections.unmodifiableMap(cookies);
  }

  /** The latest group of requests that overlapped in time, in the order of their starts. */
  public List<Card> cards() {
    return List.copyOf(cards.values());
  }

  /** The cards of the requests that have not ended. */
  public List<Card> running() {
    return cards.values().stream().filter(Card::running).toList();
  }

  /** Whether every running request, if there is any, waits for what no passing of time frees. */
  public boolean noRequestCanMove() {
    return running().stream()
        .allMatch(
            card ->
                card.waitingFor().filter(it -> it.resource() != Wait.Resource.LEASE).isPresent());
  }

  /** As {@link Wait#deadlock}, by what the cards show. */
  public List<String> deadlock(String who) {
    return Wait.deadlock(
        who, name -> Optional.ofNullable(cards.get(name)).flatMap(Card::waitingFor));
  }

  /** The latest exhibit of exactly this class. */
  public <T extends Exhibit> Optional<T> exhibit(Class<T> kind) {
    return Optional.ofNullable(kind.cast(exhibits.get(kind)));
  }

  public Instant now() {
    return now;
  }

  public Settings settings() {
    return settings;
  }

  public Tally tally() {
    return tally;
  }

  private static <K, V> void put(Map<K, V> map, K key, Optional<V> value) {
    value.ifPresentOrElse(present -> map.put(key, present), () -> map.remove(key));
  }

  private static int compareKeys(Row a, Row b) {
    int order = 0;
    for (int i = 0; order == 0 && i < Math.max(a.cells().size(), b.cells().size()); i++) {
      order = compareCells(a.cell(i), b.cell(i));
    }
    return order;
  }

  private static int compareCells(String a, String b) {
    return a.length() != b.length() ? Integer.compare(a.length(), b.length()) : a.compareTo(b);
  }
}
