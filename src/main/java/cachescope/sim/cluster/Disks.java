package cachescope.sim.cluster;

import static java.util.Objects.requireNonNull;

import cachescope.sim.RowId;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.State;
import cachescope.system.model.Catalogue;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Sql;
import cachescope.system.store.Engine;
import cachescope.system.store.JdbcDatabase;
import cachescope.system.store.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The database machines: an embedded database each, and the logs between them. */
final class Disks implements AutoCloseable {
  private final Engine engine;
  private final Directory directory;
  private final Consumer<ClusterChange> changes;
  private final Map<String, Disk> databases = new HashMap<>();

  /** Those that have left since the baseline was set, which an earlier image may bring back. */
  private final Map<String, Disk> retired = new HashMap<>();

  private Catalogue catalogue = Catalogue.BUILT_IN;
  private boolean rebased;
  private @Nullable Disk scratch;
  private Runnable check = () -> {};

  Disks(Engine engine, JdbcDatabase first, Directory directory, Consumer<ClusterChange> changes) {
    this.engine = engine;
    this.directory = directory;
    this.changes = changes;
    databases.put(Topology.FIRST_DATABASE, new Disk(first, catalogue));
  }

  void beforeEachStatement(Runnable next) {
    check = next;
  }

  /** Starts and stops databases to match the topology. A new replica begins as a full copy. */
  void provision() {
    Topology topology = directory.topology();
    for (String name : List.copyOf(databases.keySet())) {
      if (topology.machines().stream().noneMatch(it -> it.name().equals(name))) {
        retire(name);
      }
    }
    for (Machine machine : topology.machines()) {
      if (machine.role() != Machine.Role.CACHE && !databases.containsKey(machine.name())) {
        databases.put(machine.name(), create());
        if (machine.role() == Machine.Role.REPLICA) {
          rebuild(machine);
        }
      }
    }
  }

  Engine engine() {
    return engine;
  }

  Catalogue catalogue() {
    return catalogue;
  }

  void extend(Catalogue next) {
    databases.values().forEach(disk -> disk.extend(next));
    catalogue = next;
    if (scratch != null) {
      scratch.close();
      scratch = null;
    }
  }

  List<Row> read(String machine, Sql query) {
    return disk(machine).look(Transaction.EMPTY, false, it -> it.read(query));
  }

  /**
   * A database that is no machine's and has no indexes, in which each of these tables has just the
   * rows given.
   */
  Disk gather(List<SqlTable> tables, Function<SqlTable, List<Row>> rows) {
    if (scratch == null) {
      scratch = new Disk(JdbcDatabase.unindexed(engine, catalogue), catalogue);
    }
    Map<RowId, Optional<Row>> all = new HashMap<>();
    for (SqlTable table : Set.copyOf(tables)) {
      rows.apply(table)
          .forEach(row -> all.put(new RowId(table, table.keyOf(row)), Optional.of(row)));
    }
    scratch.restore(all);
    return scratch;
  }

  Map<String, Map<RowId, Optional<Row>>> image() {
    Map<String, Map<RowId, Optional<Row>>> image = new HashMap<>();
    databases.forEach((name, disk) -> image.put(name, disk.image()));
    return Map.copyOf(image);
  }

  void restore(Map<String, Map<RowId, Optional<Row>>> image, Catalogue tables) {
    if (tables.tables().size() > catalogue.tables().size()
        || tables.indexes().size() > catalogue.indexes().size()) {
      extend(tables);
    }
    if (!databases.keySet().equals(image.keySet())) {
      List.copyOf(databases.keySet()).stream()
          .filter(it -> !image.containsKey(it))
          .forEach(this::retire);
    }
    image.forEach(
        (name, rows) ->
            databases
                .computeIfAbsent(
                    name, it -> Optional.ofNullable(retired.remove(it)).orElseGet(this::create))
                .restore(rows));
  }

  /** Later images leave out the rows that are as they are now. */
  void rebase() {
    databases.values().forEach(Disk::rebase);
    rebased = true;
  }

  /** Puts a primary's write in its replicas' logs. */
  void publish(String shard, Change.InTable change) {
    directory.topology().replicas(shard).stream()
        .filter(replica -> !directory.isAhead(replica.name()))
        .forEach(replica -> changes.accept(new ClusterChange.Logged(replica.name(), change)));
  }

  /** Makes changes on a shard's primary, and waits until its live replicas have them too. */
  void install(String shard, List<Change.InTable> edits, String source) {
    for (Change.InTable edit : edits) {
      apply(directory.topology().primary(shard).name(), edit, source);
      publish(shard, edit);
    }
    if (!edits.isEmpty()) {
      directory.topology().replicas(shard).stream()
          .filter(Machine::up)
          .forEach(it -> deliver(it, Integer.MAX_VALUE));
    }
  }

  /** Has a machine apply the oldest writes of its log, and returns them. */
  List<Change.InTable> deliver(Machine machine, int most) {
    List<Change.InTable> writes = directory.log(machine.name()).stream().limit(most).toList();
    String source =
        machine.role() == Machine.Role.REPLICA
            ? directory.topology().primary(machine.shard()).name()
            : "";
    writes.forEach(write -> apply(machine.name(), write, source));
    if (!writes.isEmpty()) {
      changes.accept(new ClusterChange.Trimmed(machine.name(), writes.size(), 0));
    }
    return writes;
  }

  /** Makes a replica equal to its primary. */
  void rebuild(Machine replica) {
    String primary = directory.topology().primary(replica.shard()).name();
    differences(replica.name(), primary).forEach(edit -> apply(replica.name(), edit, primary));
  }

  /** The changes that would give one machine all the rows of another. */
  List<Change.InTable> differences(String machine, String model) {
    return catalogue.tables().stream()
        .flatMap(table -> differences(machine, model, everything(table)).stream())
        .toList();
  }

  /** The same for the rows of one query. Deletes come first, to free any unique value. */
  List<Change.InTable> differences(String machine, String model, Sql query) {
    SqlTable table = query.sqlTable();
    Map<Row, Row> has = byKey(machine, query);
    Map<Row, Row> wanted = byKey(model, query);
    return Stream.concat(
            has.keySet().stream().filter(key -> !wanted.containsKey(key)), wanted.keySet().stream())
        .map(
            key ->
                new Change.InTable(
                    table, Optional.ofNullable(has.get(key)), Optional.ofNullable(wanted.get(key))))
        .filter(change -> !change.before().equals(change.after()))
        .toList();
  }

  /** The changes that would delete a query's rows from a machine. */
  List<Change.InTable> removals(String machine, Sql query) {
    return byKey(machine, query).values().stream()
        .map(row -> new Change.InTable(query.sqlTable(), Optional.of(row), Optional.empty()))
        .toList();
  }

  static Sql everything(SqlTable table) {
    return Schema.select(table, List.of(), Row.of());
  }

  @Override
  public void close() {
    Stream.of(databases.values().stream(), retired.values().stream(), Stream.ofNullable(scratch))
        .flatMap(it -> it)
        .forEach(Disk::close);
  }

  private Map<Row, Row> byKey(String machine, Sql query) {
    Map<Row, Row> rows = new TreeMap<>(State.KEY_ORDER);
    disk(machine).rows(query).forEach(row -> rows.put(query.sqlTable().keyOf(row), row));
    return rows;
  }

  void apply(String machine, Change.InTable edit, String source) {
    disk(machine).apply(edit);
    changes.accept(new ClusterChange.Stored(machine, edit, source));
  }

  Disk disk(String machine) {
    check.run();
    return requireNonNull(databases.get(machine));
  }

  private Disk create() {
    return new Disk(JdbcDatabase.create(engine, catalogue), catalogue);
  }

  private void retire(String machine) {
    Disk disk = requireNonNull(databases.remove(machine));
    if (rebased) {
      retired.put(machine, disk);
    } else {
      disk.close();
    }
  }
}
