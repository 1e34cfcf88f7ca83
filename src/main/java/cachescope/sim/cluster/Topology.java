package cachescope.sim.cluster;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.sizing.Figures;
import cachescope.system.cluster.HashedRing;
import cachescope.system.cluster.Scheme;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.model.Named;
import cachescope.system.model.SqlTable;
import cachescope.system.model.Table;
import cachescope.system.service.CacheKeys;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Which machines there are, and where each key belongs.
 *
 * @param tableHomes the tables that have a database to themselves, off the ring
 * @param copies on how many shards of the ring each row is kept
 * @param servers the app servers, each with a cache in its own memory
 */
public record Topology(
    List<Machine> machines,
    Spread shards,
    Spread caches,
    Map<SqlTable, String> tableHomes,
    int copies,
    Reads reads,
    List<String> servers) {
  public static final String FIRST_DATABASE = "db";
  public static final String FIRST_CACHE = "cache";

  /** Few enough points to tell apart in a picture. */
  public static final int FIRST_POINTS = 8;

  private static final long MOST_COPIED_ROWS = 1_000_000;
  private static final int SESSION_KEY_LENGTH = 32;

  /** What every run starts with. */
  public static final Topology SINGLE =
      new Topology(
          List.of(Machine.cache(FIRST_CACHE), Machine.primary(FIRST_DATABASE)),
          Spread.of(new HashedRing(FIRST_POINTS), List.of(FIRST_DATABASE)),
          Spread.of(new HashedRing(FIRST_POINTS), List.of(FIRST_CACHE)),
          Map.of(),
          1,
          Reads.PRIMARY,
          List.of());

  /** Who answers a query. */
  public enum Reads implements Named {
    PRIMARY,
    /** A shard's replicas in turn, or each copy on the ring in turn. */
    REPLICAS
  }

  public Topology {
    machines = List.copyOf(machines);
    tableHomes = Collections.unmodifiableMap(new TreeMap<>(tableHomes));
    servers = List.copyOf(servers);
  }

  /**
   * With no app servers.
   *
   * @deprecated pass the app servers too, and a {@link SqlTable} for each home
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public Topology(
      List<Machine> machines,
      Spread shards,
      Spread caches,
      Map<Table, String> homes,
      int copies,
      Reads reads) {
    this(machines, shards, caches, Table.bySqlTable(homes), copies, reads, List.of());
  }

  /**
   * Of the user system's tables only.
   *
   * @deprecated use {@link #tableHomes}
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public Map<Table, String> homes() {
    return Table.byConstant(tableHomes);
  }

  /** Of all the machines and app servers. */
  public List<String> names() {
    return Stream.concat(machines.stream().map(Machine::name), servers.stream()).toList();
  }

  /** The app server that a user has named, or with no name the first. */
  public String server(String name) {
    if (servers.isEmpty()) {
      throw new InputException(
          tr("this lesson has no app servers. Name them first, as in \"use servers s1 s2\"."));
    }
    return name.isEmpty()
        ? servers.get(0)
        : Choices.pick(tr("app server"), name, servers, it -> it);
  }

  /** The machine that a user has named. */
  public Machine machine(String name) {
    return Choices.pick(tr("machine"), name, machines, Machine::name);
  }

  public List<Machine> all(Machine.Role role) {
    return machines.stream().filter(machine -> machine.role() == role).toList();
  }

  /** Every shard that has a machine: on the ring, home to a table, or leaving. */
  public List<String> databases() {
    return machines.stream()
        .map(Machine::shard)
        .filter(shard -> !shard.isEmpty())
        .distinct()
        .toList();
  }

  public Machine primary(String shard) {
    return members(shard, Machine.Role.PRIMARY).get(0);
  }

  public List<Machine> replicas(String shard) {
    return members(shard, Machine.Role.REPLICA);
  }

  /** Whether the shard only waits for its last rows to be moved away. */
  public boolean isLeaving(String shard) {
    return !shards.nodes().contains(shard) && !tableHomes.containsValue(shard);
  }

  /** Refuses at once what would take minutes to copy, and gigabytes to hold. */
  public void requireRoomFor(long rows) {
    if (copies > 1 && rows * copies > MOST_COPIED_ROWS) {
      throw new InputException(
          tr(
              "{0} copies of {1} rows pass the limit of {2} rows in all. Keep fewer copies, or"
                  + " fewer rows.",
              copies, Figures.whole(rows), Figures.whole(MOST_COPIED_ROWS)));
    }
  }

  /** The shards on which a partition belongs. */
  public List<String> owners(Partition partition) {
    String home = tableHomes.get(partition.sqlTable());
    if (home == null && shards.nodes().size() == 1) {
      return shards.nodes();
    }
    return home == null
        ? shards.placement().owners(ringKey(partition.key()), copies)
        : List.of(home);
  }

  /** What is placed for a first column. A scheme that hashes knows a user by the cache's key. */
  public String ringKey(String column) {
    Scheme scheme = shards.placement().scheme();
    boolean hashes = scheme instanceof Scheme.Circular && !scheme.equals(Scheme.SIMPLE);
    return hashes
            && column.length() < SESSION_KEY_LENGTH
            && column.chars().allMatch(Character::isDigit)
        ? CacheKeys.USER + column
        : column;
  }

  /** The cache node on which a key belongs, and those after it up to the first that is up. */
  public List<Machine> cacheWalk(String key) {
    if (caches.nodes().size() == 1) {
      return all(Machine.Role.CACHE);
    }
    List<Machine> walk = new ArrayList<>();
    for (String node : caches.placement().owners(key, caches.nodes().size())) {
      walk.add(machine(node));
      if (machine(node).up()) {
        break;
      }
    }
    return walk;
  }

  /** The cache node that serves a key now. */
  public Optional<String> cacheFor(String key) {
    return cacheWalk(key).stream().filter(Machine::up).map(Machine::name).findFirst();
  }

  private List<Machine> members(String shard, Machine.Role role) {
    return machines.stream().filter(it -> it.role() == role && it.shard().equals(shard)).toList();
  }
}
