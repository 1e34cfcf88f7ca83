package cachescope.sim.cluster;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.system.cluster.Placement;
import cachescope.system.cluster.Scheme;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.model.SqlTable;
import cachescope.system.model.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The next topology, while it is being drawn up. Whatever is refused is refused here, before any
 * machine is touched.
 */
public final class Blueprint {
  public static final int MOST_MACHINES = 64;

  private final List<Machine> machines;
  private final Map<SqlTable, String> homes;
  private final Topology before;
  private Placement shards;
  private Placement caches;
  private int copies;

  /** The machines whose places {@link #useShards} gives to others. */
  private long replaced;

  private Topology.Reads reads;
  private List<String> servers;

  public Blueprint(Topology topology) {
    before = topology;
    machines = new ArrayList<>(topology.machines());
    homes = new HashMap<>(topology.tableHomes());
    shards = topology.shards().placement();
    caches = topology.caches().placement();
    copies = topology.copies();
    reads = topology.reads();
    servers = topology.servers();
  }

  public Topology finish() {
    shards.requireRoomFor(copies);
    if (copies > 1 && machines.stream().anyMatch(it -> it.role() == Machine.Role.REPLICA)) {
      throw new InputException(
          tr(
              "copies on the ring and replicas with a log are two ways to do one job. Keep to one:"
                  + " \"use copies 1\", or remove the replicas."));
    }
    return new Topology(
        machines, new Spread(shards), new Spread(caches), homes, copies, reads, servers);
  }

  /** The ring has just these shards. Those that it had before and are not named will leave. */
  public void useShards(List<String> names) {
    shards = Placement.of(shards.scheme(), names);
    replaced =
        machines.stream()
            .map(Machine::shard)
            .filter(shard -> before.shards().nodes().contains(shard) && !names.contains(shard))
            .count();
    names.stream()
        .filter(name -> !before.shards().nodes().contains(name))
        .forEach(name -> add(Machine.primary(name)));
  }

  public void useCaches(List<String> names) {
    machines.removeIf(it -> it.role() == Machine.Role.CACHE && !names.contains(it.name()));
    Set<String> kept = new HashSet<>(before.caches().nodes());
    names.stream().filter(name -> !kept.remove(name)).forEach(name -> add(Machine.cache(name)));
    caches = Placement.of(caches.scheme(), names);
  }

  /** There are just these app servers. One that there was before keeps what its memory holds. */
  public void useServers(List<String> names) {
    servers = new ArrayList<>();
    for (String name : names) {
      requireRoomFor(name);
      servers.add(name);
    }
  }

  public void useScheme(Scheme scheme) {
    shards = Placement.of(scheme, shards.nodes());
    caches = Placement.of(scheme, caches.nodes());
  }

  public void useCopies(int count) {
    copies = count;
  }

  public void useReads(Topology.Reads from) {
    reads = from;
  }

  public void addShard(String name) {
    add(Machine.primary(name));
    shards = shards.with(name);
  }

  public void addCache(String name) {
    add(Machine.cache(name));
    caches = caches.with(name);
  }

  public void addReplica(String name, String of) {
    Machine primary = before.primary(shard(of));
    if (!primary.up()) {
      throw new InputException(
          tr(
              "{0} is down, so a new replica has nothing to copy. Revive it first.",
              Choices.quote(primary.name())));
    }
    add(new Machine(name, Machine.Role.REPLICA, primary.shard(), true));
  }

  /** Gives a table a database off the ring: a new one, or one that another table has. */
  public void split(SqlTable table, String name) {
    if (!homes.containsValue(name)) {
      add(Machine.primary(name));
    }
    homes.put(table, name);
  }

  /**
   * For one of the user system's tables.
   *
   * @deprecated pass a {@link SqlTable}
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public void split(Table table, String name) {
    split(table.sqlTable(), name);
  }

  /** A table whose own database goes returns to the ring. */
  public String removeShard(String name) {
    String shard = shard(name);
    if (before.isLeaving(shard)) {
      throw new InputException(
          tr("{0} is leaving already. Use \"move all\" to empty it.", Choices.quote(shard)));
    }
    if (!homes.values().removeIf(shard::equals)) {
      shards = shards.without(shard);
    }
    return shard;
  }

  public String removeCache(String name) {
    Machine node = find(name, Machine.Role.CACHE, tr("cache node"));
    if (caches.nodes().size() == 1) {
      throw new InputException(
          tr(
              "{0} is the last cache node. Add another first, or kill it.",
              Choices.quote(node.name())));
    }
    caches = caches.without(node.name());
    machines.remove(node);
    return node.name();
  }

  public String removeReplica(String name) {
    Machine replica = find(name, Machine.Role.REPLICA, tr("replica"));
    machines.remove(replica);
    return replica.name();
  }

  /** Kills or revives a machine, and returns it as it is afterwards. */
  public Machine turn(String name, boolean up) {
    if (servers.stream().anyMatch(name::equalsIgnoreCase)) {
      throw new InputException(
          tr(
              "{0} is an app server, which stays up. To stop a request that it runs, use"
                  + " \"crash\".",
              Choices.quote(name)));
    }
    Machine machine = before.machine(name);
    if (machine.up() == up) {
      throw new InputException(
          tr(
              up
                  ? msg("{0} is up already. Kill it first.")
                  : msg("{0} is down already. Revive it first."),
              Choices.quote(machine.name())));
    }
    machines.set(machines.indexOf(machine), machine.up(up));
    return machine.up(up);
  }

  /** The shard with this name, or the one that the machine with this name belongs to. */
  public String shard(String name) {
    return before.machines().stream()
        .filter(it -> it.role() != Machine.Role.CACHE && it.name().equalsIgnoreCase(name))
        .filter(it -> it.role() == Machine.Role.PRIMARY)
        .map(Machine::shard)
        .findFirst()
        .orElseGet(() -> Choices.pick(tr("shard"), name, before.databases(), shard -> shard));
  }

  void promote(Machine replica) {
    Machine primary = before.primary(replica.shard());
    machines.set(machines.indexOf(primary), primary.as(Machine.Role.REPLICA));
    machines.set(machines.indexOf(replica), replica.as(Machine.Role.PRIMARY));
  }

  void retire(String shard) {
    machines.removeIf(it -> it.shard().equals(shard));
  }

  private Machine find(String name, Machine.Role role, String noun) {
    if (before.all(role).isEmpty()) {
      throw new InputException(tr("there is no {0}. Add one first.", noun));
    }
    return Choices.pick(noun, name, before.all(role), Machine::name);
  }

  private void add(Machine machine) {
    requireRoomFor(machine.name());
    machines.add(machine);
  }

  private void requireRoomFor(String name) {
    if (servers.stream().anyMatch(name::equalsIgnoreCase)
        || Stream.concat(machines.stream(), before.machines().stream())
            .anyMatch(
                it -> it.name().equalsIgnoreCase(name) || it.shard().equalsIgnoreCase(name))) {
      throw new InputException(
          tr("there is already a machine called {0}. Choose another name.", Choices.quote(name)));
    }
    if (machines.size() + servers.size() - replaced >= MOST_MACHINES) {
      throw new InputException(
          tr("there are {0} machines, which is the limit. Remove one first.", MOST_MACHINES));
    }
  }
}
