package cachescope.sim.cluster;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.trace.Address;
import cachescope.system.model.Catalogue;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.python.Datum;
import cachescope.system.store.OwnSql;
import cachescope.system.store.RowAccess;
import cachescope.system.store.SqlRejection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the machine for an author's statement. It runs whole on one machine, so it must name that
 * machine, or fix its table's first column, or be about tables that are not spread over shards.
 */
final class OwnRouter {
  private static final int MOST_TABLE_ROWS = 10_000;
  private static final long MOST_JOINED_ROWS = 250_000;

  private final Directory directory;
  private final Disks disks;
  private final Router router;

  OwnRouter(Directory directory, Disks disks, Router router) {
    this.directory = directory;
    this.disks = disks;
    this.router = router;
  }

  /** Answers a request's query that locks nothing. */
  List<List<Datum>> read(OwnSql query, Address address, Optional<Transaction> open) {
    String key = query.shardKey().orElse("");
    Machine machine =
        address.isRouted() ? router.reader(holders(query), key, open) : named(address);
    if (!address.isRouted()) {
      router.hop(machine.name(), key, machine.up() ? Hop.Kind.READ : Hop.Kind.DOWN);
      if (!machine.up()) {
        throw new Unreachable();
      }
    }
    return select(
        disks.disk(machine.name()), query, router.view(open.orElse(Transaction.EMPTY), machine));
  }

  /** Answers a rule's query, from the acknowledged rows of all shards or from the machine named. */
  List<List<Datum>> truth(OwnSql query, Address address) {
    List<String> shards =
        query.tables().stream().flatMap(it -> directory.shardsOf(it).stream()).distinct().toList();
    Disk disk;
    if (!address.isRouted()) {
      disk = disks.disk(named(address).name());
    } else if (query.shardKey().isPresent()) {
      Partition partition = new Partition(query.table(), query.shardKey().get());
      disk = disks.disk(directory.primary(directory.authority(partition)));
    } else if (shards.size() == 1) {
      disk = disks.disk(directory.primary(shards.get(0)));
    } else {
      disk =
          disks.gather(
              query.tables(),
              table ->
                  router.acknowledged(
                      table, machine -> disks.disk(machine).rows(Disks.everything(table))));
    }
    return select(disk, query, Transaction.EMPTY);
  }

  /** Where a statement that changes or locks rows goes. */
  Route route(OwnSql sql, Address address) {
    List<String> shards =
        address.isRouted() ? holders(sql) : List.of(writable(named(address)).shard());
    return new Route(sql.write(), shards, sql.shardKey().orElse(""), Optional.of(sql));
  }

  /** Refuses what a statement did if the machine that ran it cannot answer for that alone. */
  void check(Route route, Machine machine, RowAccess.Edit edit) {
    SqlTable table = route.table();
    RowAccess.requireFew(edit.count());
    int growth = edit.added().size() - edit.removed().size();
    if (growth > 0 && disks.disk(machine.name()).size(table) + growth > MOST_TABLE_ROWS) {
      throw new InputException(
          tr("code may fill a table with at most {0} rows. Insert fewer.", MOST_TABLE_ROWS));
    }
    if (directory.isWhole(table) && directory.shardsOf(table).contains(machine.shard())) {
      return;
    }
    for (Row row : Stream.concat(edit.removed().stream(), edit.added().stream()).toList()) {
      if (!directory.holders(Partition.of(table, row)).contains(machine.shard())) {
        throw new InputException(
            tr(
                "the row of {0} with {1} = {2} belongs on another shard than {3}, where this"
                    + " statement runs. Write each shard's rows with a statement of their own.",
                table.sqlName(), table.columns().get(0), row.cell(0), machine.shard()));
      }
    }
    for (List<String> key : disks.catalogue().uniqueKeys(table)) {
      if (edit.added().stream()
          .filter(row -> Catalogue.agree(table, key, row, row))
          .anyMatch(
              row ->
                  edit.removed().stream()
                      .noneMatch(old -> Catalogue.agree(table, key, old, row)))) {
        requireEnforceable(table, key);
      }
    }
  }

  /** No shard's index can see the rows of the others. */
  void requireEnforceable(SqlTable table, List<String> uniqueKey) {
    if (!uniqueKey.contains(table.columns().get(0)) && !directory.isWhole(table)) {
      throw new InputException(
          tr(
              "{0} is spread over shards by {1}, so no one shard can tell whether {2} is unique."
                  + " Give the table a database of its own, as in \"split {0} home\" and \"move"
                  + " all\".",
              table.sqlName(), table.columns().get(0), String.join(", ", uniqueKey)));
    }
  }

  /** An engine cannot be stopped while it sorts, so a join's size is bounded beforehand. */
  static void requireSmallJoin(Disk disk, OwnSql sql, Transaction view) {
    double combinations = 1;
    for (SqlTable table : sql.tables()) {
      combinations *= Math.max(1, disk.size(table) + view.added().size());
    }
    if (sql.tables().size() > 1 && combinations > MOST_JOINED_ROWS) {
      throw new InputException(
          tr(
              "the rows of this statement's tables combine in more than {0} ways, which is the"
                  + " limit. Use fewer rows, or a statement for each table.",
              MOST_JOINED_ROWS));
    }
  }

  private static List<List<Datum>> select(Disk disk, OwnSql query, Transaction view) {
    requireSmallJoin(disk, query, view);
    return disk.look(view, true, it -> new RowAccess(it).select(query).rows());
  }

  private List<String> holders(OwnSql sql) {
    SqlTable table = sql.table();
    if (sql.shardKey().isPresent()) {
      return directory.holders(new Partition(table, sql.shardKey().get()));
    }
    List<String> shards = directory.shardsOf(table);
    if (sql.tables().stream()
        .allMatch(it -> directory.isWhole(it) && directory.shardsOf(it).equals(shards))) {
      return shards;
    }
    throw new InputException(
        sql.tables().size() > 1
            ? tr(
                "the rows that this statement joins are on several shards, and it runs on one. Use"
                    + " a statement for each table, or name a machine with db.on.")
            : tr(
                "{0} is spread over shards by {1}, and this statement does not say which shard it"
                    + " is for. Give it one value for {1}, as in WHERE {1} = ?, or name a machine"
                    + " with db.on.",
                table.sqlName(), table.columns().get(0)));
  }

  private Machine named(Address address) {
    return Choices.pick(
        tr("database"),
        address.machine(),
        directory.topology().machines().stream()
            .filter(it -> it.role() != Machine.Role.CACHE)
            .toList(),
        Machine::name);
  }

  /** A failover can make a replica of the machine that the code names. */
  private static Machine writable(Machine machine) {
    if (machine.role() == Machine.Role.REPLICA) {
      throw new SqlRejection(
          tr("{0} is a replica, which takes writes only from its log.", machine.name()));
    }
    return machine;
  }
}
