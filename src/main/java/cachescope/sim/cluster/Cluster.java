package cachescope.sim.cluster;

import cachescope.sim.trace.Address;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.system.cache.MemoryCache;
import cachescope.system.model.Row;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import cachescope.system.store.Engine;
import cachescope.system.store.JdbcDatabase;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The machines behind the services' ports. A run starts with one cache and one database. Until it
 * changes that, its trace is told nothing of machines, as all of it would go without saying.
 */
public final class Cluster implements AutoCloseable {
  private final Directory directory = new Directory();
  private final Consumer<Change> changes;
  private final Disks disks;
  private final Databases databases;
  private final Migration migration;
  private final CacheNodes caches;

  public Cluster(Engine engine, Consumer<Change> changes) {
    this(engine, JdbcDatabase.create(engine), changes);
  }

  /**
   * Takes over a database and a cache, as its first two machines.
   *
   * @deprecated A cluster makes its own.
   */
  @Deprecated
  public Cluster(
      Engine engine, JdbcDatabase database, MemoryCache cache, Consumer<Change> changes) {
    this(engine, database.connect(), changes);
    caches.adopt(cache);
    note(new ClusterChange.Arranged(Topology.SINGLE));
  }

  private Cluster(Engine engine, JdbcDatabase first, Consumer<Change> changes) {
    this.changes = changes;
    disks = new Disks(engine, first, directory, this::note);
    databases = new Databases(directory, disks, this::note, changes);
    migration = new Migration(directory, disks, this::note);
    caches =
        new CacheNodes(directory, this::note, change -> changes.accept(new Change.InCache(change)));
  }

  /** Whether the trace is told what happens on each machine. */
  public boolean isTraced() {
    return caches.isViewed();
  }

  /** Tells the trace of the machines from now on. That must come before any change to them. */
  public void trace() {
    if (!isTraced()) {
      caches.separateView();
      note(new ClusterChange.Arranged(Topology.SINGLE));
    }
  }

  public ClusterImage image() {
    return new ClusterImage(directory.image(), databases.image(), caches.image());
  }

  public void restore(ClusterImage image) {
    boolean rerouted = !directory.topology().equals(image.directory.topology());
    directory.restore(image.directory);
    databases.restore(image.databases);
    caches.restore(image.caches, rerouted);
  }

  /** Later images leave out the rows that are as they are now. */
  public void rebase() {
    disks.rebase();
  }

  /** A change of machines can take a million statements, so its caller gets a chance to stop it. */
  public void beforeEachStatement(Runnable check) {
    disks.beforeEachStatement(check);
  }

  public Directory directory() {
    return directory;
  }

  public CacheNodes caches() {
    return caches;
  }

  public Databases databases() {
    return databases;
  }

  /** Makes a call on the database outside any transaction, or throws {@link Unreachable}. */
  public Result perform(Operation operation) {
    return databases.perform("", (Operation.OnDatabase) operation, Address.ROUTED);
  }

  /** Makes a write that is part of the scene, so a replica that is up to date stays so. */
  public void given(Write write) {
    databases.given(new Operation.Update(List.of(write)));
  }

  public boolean canWrite(Write write) {
    return databases.canWrite(write);
  }

  /** The acknowledged rows, whether or not any request could reach them now. */
  public List<Row> truth(Sql query) {
    return databases.truth(query);
  }

  /** Asks one machine's own database, past the router. */
  public List<Row> read(String machine, Sql query) {
    return disks.read(machine, query);
  }

  /** Changes the machines. Rows stay where they are, and are found there, until they are moved. */
  public void arrange(Topology next) {
    Topology old = directory.topology();
    boolean rowsMove =
        !next.shards().equals(old.shards())
            || !next.tableHomes().equals(old.tableHomes())
            || next.copies() != old.copies();
    Map<Partition, Transfer> places = rowsMove ? migration.survey() : Map.of();
    note(new ClusterChange.Arranged(next));
    next.machines().stream().filter(it -> !it.up()).forEach(it -> databases.died(it.name()));
    disks.provision();
    caches.provision();
    if (rowsMove) {
      places.forEach(migration::place);
      migration.dropNeedlessSpares();
      retireEmptyShards();
    }
  }

  /** Brings back a machine that {@code next} has up. */
  public Incident revive(Topology next, Machine machine, boolean empty) {
    if (empty) {
      caches.empty(machine.name());
    }
    arrange(next);
    int missed = 0;
    if (machine.role() == Machine.Role.PRIMARY) {
      missed = disks.deliver(machine, Integer.MAX_VALUE).size();
      migration.sweep(machine.shard());
    }
    boolean ahead = directory.isAhead(machine.name());
    if (machine.role() != Machine.Role.CACHE) {
      rebuildReplicas(machine.shard());
    }
    return new Incident.Revived(
        machine, missed, empty || (ahead && !directory.isAhead(machine.name())));
  }

  /** One step of the migration, or all of it. */
  public Incident move(boolean all) {
    Incident incident = all ? migration.all() : migration.step();
    retireEmptyShards();
    return incident;
  }

  /** The replicas that a log can reach: they are up, and so are their primaries. */
  public List<Machine> receivers() {
    return directory.receivers();
  }

  /** Has each of these replicas apply up to this many writes of its log. */
  public Incident deliver(List<Machine> replicas, int most) {
    return new Incident.Delivered(
        replicas.stream().map(Machine::name).toList(),
        replicas.stream().flatMap(replica -> disks.deliver(replica, most).stream()).toList());
  }

  /**
   * Makes a replica the primary. The end of the log, which it never got, is lost with the old one.
   */
  public Incident promote(Machine heir) {
    String shard = heir.shard();
    Machine old = directory.topology().primary(shard);
    List<Change.InTable> lost =
        disks.differences(old.name(), heir.name()).stream()
            .filter(change -> directory.holders(Partition.of(change)).contains(shard))
            .toList();
    lost.forEach(changes);
    int missing = directory.log(heir.name()).size();
    for (Machine member : directory.topology().machines()) {
      if (member.shard().equals(shard)) {
        int behind = directory.log(member.name()).size();
        note(new ClusterChange.Trimmed(member.name(), 0, Math.min(behind, missing)));
        if (behind < missing) {
          note(new ClusterChange.Forsaken(member.name(), true));
        }
      }
    }
    Blueprint blueprint = new Blueprint(directory.topology());
    blueprint.promote(heir);
    arrange(blueprint.finish());
    rebuildReplicas(shard);
    directory.topology().databases().stream().filter(directory::isUp).forEach(migration::sweep);
    return new Incident.FailedOver(old.name(), heir.name(), lost);
  }

  @Override
  public void close() {
    disks.close();
  }

  /**
   * A replica that is ahead of its primary cannot follow the log, so it starts again from a copy.
   */
  private void rebuildReplicas(String shard) {
    for (Machine replica : receivers()) {
      if (replica.shard().equals(shard) && directory.isAhead(replica.name())) {
        disks.rebuild(replica);
        note(new ClusterChange.Forsaken(replica.name(), false));
      }
    }
  }

  private void retireEmptyShards() {
    for (String shard : directory.topology().databases()) {
      if (directory.topology().isLeaving(shard)
          && directory.transfers().values().stream()
              .noneMatch(it -> it.holders().contains(shard))) {
        migration.forget(shard);
        Blueprint blueprint = new Blueprint(directory.topology());
        blueprint.retire(shard);
        arrange(blueprint.finish());
      }
    }
  }

  private void note(ClusterChange change) {
    directory.apply(change);
    if (isTraced()) {
      changes.accept(new Change.InCluster(change));
    }
  }
}
