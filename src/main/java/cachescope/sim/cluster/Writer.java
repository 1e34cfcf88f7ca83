package cachescope.sim.cluster;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.trace.Change;
import cachescope.system.model.InputException;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Write;
import cachescope.system.python.Datum;
import cachescope.system.store.OwnSql;
import cachescope.system.store.RowAccess;
import cachescope.system.store.UserSql;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Changes and locks rows. A statement runs on the first live shard that holds its rows. What it did
 * there is then kept in its transaction, or committed on every shard that holds those rows.
 */
final class Writer {
  private final Directory directory;
  private final Disks disks;
  private final Router router;
  private final OwnRouter ownRouter;
  private final Transactions transactions;
  private final Consumer<ClusterChange> machineChanges;
  private final Consumer<Change> changes;

  Writer(
      Directory directory,
      Disks disks,
      Router router,
      OwnRouter ownRouter,
      Transactions transactions,
      Consumer<ClusterChange> machineChanges,
      Consumer<Change> changes) {
    this.directory = directory;
    this.disks = disks;
    this.router = router;
    this.ownRouter = ownRouter;
    this.transactions = transactions;
    this.machineChanges = machineChanges;
    this.changes = changes;
  }

  /** Where one of the user system's writes goes. Among shards, a new user is given an id here. */
  Route route(Write write) {
    SqlTable table = write.sql().sqlTable();
    Optional<Partition> partition = Partition.of(write.row());
    if (partition.isPresent()) {
      return new Route(
          write, directory.holders(partition.get()), partition.get().key(), Optional.empty());
    }
    if (router.isOneDatabase()) {
      return new Route(write, directory.shardsOf(table), "", Optional.empty());
    }
    long highest =
        directory.shardsOf(table).stream()
            .filter(directory::isUp)
            .map(shard -> disks.read(directory.primary(shard), UserSql.highestId()).get(0))
            .mapToLong(row -> Long.parseLong(row.cell(0)))
            .max()
            .orElse(0);
    return route(UserSql.numbered(write, highest + 1));
  }

  boolean canWrite(Write write) {
    return Partition.of(write.row()).map(directory::canWrite).orElse(true);
  }

  /** Makes all of the writes or, if any has no live shard, none. Tells whether a row changed. */
  boolean write(String who, List<Write> writes) {
    for (Write write : writes) {
      if (!canWrite(write)) {
        throw router.unreachable(route(write).shards(), Router.keyOf(write.row()));
      }
    }
    boolean changed = false;
    for (Write write : writes) {
      boolean registers = Partition.of(write.row()).isEmpty() && !router.isOneDatabase();
      changed |= !(registers && isTaken(write)) && write(who, route(write)).count() > 0;
    }
    return changed;
  }

  RowAccess.Edit write(String who, Route route) {
    Machine machine = reach(route, Hop.Kind.WRITE);
    Optional<Transaction> open = transactions.of(who);
    RowAccess.Edit edit = attempt(route, machine, open.orElse(Transaction.EMPTY));
    if (route.own().isPresent()) {
      ownRouter.check(route, machine, edit);
    }
    if (edit.count() == 0) {
      return edit;
    }
    List<TableRow> removed =
        edit.removed().stream().map(it -> new TableRow(route.table(), it)).toList();
    List<TableRow> added =
        edit.added().stream().map(it -> new TableRow(route.table(), it)).toList();
    if (open.isEmpty()) {
      commit(removed, added);
    } else {
      requireOneShard(open.get(), route);
      transactions.put(who, open.get().after(machine.name(), route.table(), edit));
      RowChanges.of(removed, added, disks.catalogue(), row -> 0)
          .forEach(change -> changes.accept(new Change.Uncommitted(who, change)));
    }
    return edit;
  }

  /** Runs a SELECT … FOR UPDATE. Outside a transaction, its locks end with it. */
  List<List<Datum>> lock(String who, Route route) {
    Machine machine = reach(route, Hop.Kind.READ);
    Optional<Transaction> open = transactions.of(who);
    RowAccess.Selection found = select(route, machine, open.orElse(Transaction.EMPTY));
    if (open.isPresent() && !found.locked().isEmpty()) {
      requireOneShard(open.get(), route);
      transactions.put(who, open.get().locking(machine.name(), route.table(), found.locked()));
    }
    return found.rows();
  }

  void commit(Transaction transaction) {
    for (TableRow row :
        Stream.concat(transaction.removed().stream(), transaction.added().stream()).toList()) {
      if (!directory.canWrite(row.partition())) {
        throw router.unreachable(directory.holders(row.partition()), row.partition().key());
      }
    }
    commit(transaction.removed(), transaction.added());
  }

  /**
   * The request whose transaction would make an engine hold this statement up. That is one which
   * holds a row that the statement matches, or has written a key that it would write. A row that is
   * not yet committed is matched by nobody else, so a DELETE does not wait for an INSERT.
   */
  Optional<String> holder(String who, Route route) {
    Map<String, Transaction> rivals = transactions.rivals(who);
    Machine machine = firstLive(route).orElse(null);
    if (machine == null) {
      return Optional.empty();
    }
    Transaction own = transactions.of(who).orElse(Transaction.EMPTY);
    SqlTable table = route.table();
    if (route.own().filter(it -> !it.verb().changesRows()).isPresent()) {
      return Transactions.locker(
          rivals, table, committed(own, table, select(route, machine, own).locked()));
    }
    if (!route.write().sql().verb().equals("INSERT")) {
      List<Row> matched =
          disk(route, machine, own)
              .look(
                  router.view(own, machine),
                  route.own().isPresent(),
                  it -> new RowAccess(it).rows(route.write().row()));
      Optional<String> locker = Transactions.locker(rivals, table, committed(own, table, matched));
      if (locker.isPresent()) {
        return locker;
      }
    }
    RowAccess.Edit edit = attempt(route, machine, own);
    List<Row> others = List.of();
    if (edit.duplicate()) {
      // The engine does not tell which rows it was about to write, but one with no indexes does.
      Transaction view = router.view(own, machine);
      Disk disk = disks.disk(machine.name());
      List<SqlTable> tables = route.own().map(OwnSql::tables).orElse(List.of(table));
      edit =
          disks
              .gather(tables, it -> disk.rows(Disks.everything(it)))
              .attempt(view, route.own().isPresent(), it -> new RowAccess(it).edit(route.write()));
      others =
          new ArrayList<>(
              disk.look(view, false, it -> new RowAccess(it).rows(Disks.everything(table))));
      edit.removed().forEach(others::remove);
    }
    return new KeyClaims(rivals, table, disks.catalogue(), disks.engine())
        .holder(edit.added(), others);
  }

  /** A holder that is down has the change kept in its log, for when it is back. */
  private void commit(List<TableRow> removed, List<TableRow> added) {
    for (Change.InTable change : RowChanges.of(removed, added, disks.catalogue(), this::copies)) {
      List<String> holders = directory.holders(Partition.of(change));
      holders.stream()
          .filter(directory::isUp)
          .forEach(shard -> disks.apply(directory.primary(shard), change, ""));
      changes.accept(change);
      for (String shard : holders) {
        if (directory.isUp(shard)) {
          disks.publish(shard, change);
        } else {
          machineChanges.accept(new ClusterChange.Logged(directory.primary(shard), change));
        }
      }
    }
  }

  private int copies(TableRow row) {
    return disks.disk(directory.primary(directory.authority(row.partition()))).copies(row);
  }

  /** No one shard's unique index speaks for the others, so all are asked about a new username. */
  private boolean isTaken(Write registration) {
    Map<String, Machine> answering = router.ask(SqlTable.USERS, Optional.of(Transaction.EMPTY));
    if (answering.values().stream()
        .anyMatch(it -> !disks.read(it.name(), registration.row()).isEmpty())) {
      return true;
    }
    if (!router.covers(SqlTable.USERS, answering.keySet())) {
      throw new Unreachable();
    }
    return false;
  }

  private void requireOneShard(Transaction open, Route route) {
    List<String> home =
        open.anchor().map(row -> directory.holders(row.partition())).orElse(route.shards());
    if (Collections.disjoint(home, route.shards())) {
      throw new InputException(
          tr(
              "this transaction holds rows on the shard {0}, and now wants rows on {1}. Each"
                  + " database commits by itself, so the two could not be made all or nothing. Keep"
                  + " a transaction to the rows of one shard.",
              home.get(0), route.shards().get(0)));
    }
  }

  private Machine reach(Route route, Hop.Kind kind) {
    Machine machine =
        firstLive(route).orElseThrow(() -> router.unreachable(route.shards(), route.key()));
    for (String shard : kind == Hop.Kind.WRITE ? route.shards() : List.of(machine.shard())) {
      router.hop(
          directory.primary(shard), route.key(), directory.isUp(shard) ? kind : Hop.Kind.DOWN);
    }
    return machine;
  }

  private Optional<Machine> firstLive(Route route) {
    return route.shards().stream()
        .map(directory.topology()::primary)
        .filter(Machine::up)
        .findFirst();
  }

  private RowAccess.Edit attempt(Route route, Machine machine, Transaction open) {
    return disk(route, machine, open)
        .attempt(
            router.view(open, machine),
            route.own().isPresent(),
            it -> new RowAccess(it).edit(route.write()));
  }

  private RowAccess.Selection select(Route route, Machine machine, Transaction open) {
    return disk(route, machine, open)
        .look(
            router.view(open, machine),
            true,
            it -> new RowAccess(it).select(route.own().orElseThrow()));
  }

  private Disk disk(Route route, Machine machine, Transaction open) {
    Disk disk = disks.disk(machine.name());
    route.own().ifPresent(sql -> OwnRouter.requireSmallJoin(disk, sql, open));
    return disk;
  }

  /** Without the rows that the transaction has added itself. */
  private static List<Row> committed(Transaction own, SqlTable table, List<Row> rows) {
    List<Row> left = new ArrayList<>(rows);
    own.added().stream()
        .filter(it -> it.table().equals(table))
        .forEach(it -> left.remove(it.row()));
    return left;
  }
}
