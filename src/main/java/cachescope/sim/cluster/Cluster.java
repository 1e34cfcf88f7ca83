package cachescope.sim.cluster;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.trace.Change;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.system.cache.MemoryCache;
import cachescope.system.model.InputException;
import cachescope.system.model.Row;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import cachescope.system.store.Engine;
import cachescope.system.store.JdbcDatabase;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The machines behind the services' two ports, once there is more to them than one of each. */
public final class Cluster implements AutoCloseable {
  private final Directory directory = new Directory();
  private final Consumer<Change> changes;
  private final Disks disks;
  private final Router router;
  private final Migration migration;
  private final CacheNodes caches;

  /** Takes over the run's database and cache, as its first two machines. */
  public Cluster(
      Engine engine, JdbcDatabase database, MemoryCache cache, Consumer<Change> changes) {
    this.changes = changes;
    disks = new Disks(engine, database, directory, this::note);
    router = new Router(directory, disks, this::note, changes);
    migration = new Migration(directory, disks, this::note);
    caches = new CacheNodes(cache, directory, this::note);
    note(new ClusterChange.Arranged(Topology.SINGLE));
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

  /** Makes a request's call on the database, or throws {@link Unreachable}. */
  public Result perform(Operation operation) {
    if (operation instanceof Operation.Read read) {
      return new Result.Rows(router.read(read.query()));
    }
    if (operation instanceof Operation.Update update) {
      return new Result.Flag(router.write(update.writes()));
    }
    throw new InputException(
        tr(
            "a transaction can be opened into steps only on a single database. Use \"use"
                + " transactions on\" and a strategy without db.begin, or leave the machines as"
                + " they start."));
  }

  /** Makes a write that is part of the scene, so a replica that is up to date stays so. */
  public void given(Write write) {
    List<Machine> current =
        receivers().stream().filter(it -> directory.log(it.name()).isEmpty()).toList();
    router.write(List.of(write));
    current.forEach(replica -> disks.deliver(replica, 1));
  }

  public boolean canWrite(Write write) {
    return router.canWrite(write);
  }

  /** The acknowledged rows, whether or not any request could reach them now. */
  public List<Row> truth(Sql query) {
    return router.truth(query);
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
            || !next.homes().equals(old.homes())
            || next.copies() != old.copies();
    Map<Partition, Transfer> places = rowsMove ? migration.survey() : Map.of();
    note(new ClusterChange.Arranged(next));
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
    return directory.topology().all(Machine.Role.REPLICA).stream()
        .filter(it -> it.up() && directory.isUp(it.shard()))
        .toList();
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
    changes.accept(new Change.InCluster(change));
  }
}
