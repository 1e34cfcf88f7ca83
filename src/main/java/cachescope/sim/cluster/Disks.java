package cachescope.sim.cluster;

import static java.util.Objects.requireNonNull;

import cachescope.sim.RowId;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.State;
import cachescope.system.model.Row;
import cachescope.system.model.Table;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import cachescope.system.store.Engine;
import cachescope.system.store.JdbcDatabase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The database machines: an embedded database each, and the logs between them. */
final class Disks implements AutoCloseable {
  private final Engine engine;
  private final Directory directory;
  private final Consumer<ClusterChange> changes;
  private final Map<String, JdbcDatabase> databases = new HashMap<>();
  private Runnable check = () -> {};

  /**
   * The first machine is the database that the run has had so far, and stays its owner's to close.
   */
  Disks(Engine engine, JdbcDatabase first, Directory directory, Consumer<ClusterChange> changes) {
    this.engine = engine;
    this.directory = directory;
    this.changes = changes;
    databases.put(Topology.FIRST_DATABASE, first.connect());
  }

  void beforeEachStatement(Runnable next) {
    check = next;
  }

  /** Starts and stops databases to match the topology. A new replica begins as a full copy. */
  void provision() {
    Topology topology = directory.topology();
    for (String name : List.copyOf(databases.keySet())) {
      if (topology.machines().stream().noneMatch(it -> it.name().equals(name))) {
        requireNonNull(databases.remove(name)).close();
      }
    }
    for (Machine machine : topology.machines()) {
      if (machine.role() != Machine.Role.CACHE && !databases.containsKey(machine.name())) {
        databases.put(machine.name(), JdbcDatabase.create(engine));
        if (machine.role() == Machine.Role.REPLICA) {
          rebuild(machine);
        }
      }
    }
  }

  List<Row> read(String machine, Sql query) {
    return database(machine).read(query);
  }

  /** Runs a statement on a machine, and tells whether it took effect. */
  boolean run(String machine, Write write, Consumer<Change.InTable> difference) {
    Optional<Row> before = read(machine, write.row()).stream().findFirst();
    boolean changed = database(machine).write(write);
    Optional<Row> after = read(machine, write.row()).stream().findFirst();
    if (!after.equals(before)) {
      Change.InTable change = new Change.InTable(write.row().table(), before, after);
      changes.accept(new ClusterChange.Stored(machine, change, ""));
      difference.accept(change);
    }
    return changed;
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
    return Stream.of(Table.values())
        .flatMap(table -> differences(machine, model, everything(table)).stream())
        .toList();
  }

  /** The same for the rows of one query. Deletes come first, to free any unique value. */
  List<Change.InTable> differences(String machine, String model, Sql query) {
    Table table = query.table();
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
        .map(row -> new Change.InTable(query.table(), Optional.of(row), Optional.empty()))
        .toList();
  }

  static Sql everything(Table table) {
    return Sql.of(table, "SELECT * FROM " + table.sqlName());
  }

  @Override
  public void close() {
    databases.values().forEach(JdbcDatabase::close);
  }

  private Map<Row, Row> byKey(String machine, Sql query) {
    Map<Row, Row> rows = new TreeMap<>(State.KEY_ORDER);
    read(machine, query).forEach(row -> rows.put(query.table().keyOf(row), row));
    return rows;
  }

  private void apply(String machine, Change.InTable edit, String source) {
    RowId id = RowId.of(edit);
    database(machine).write(id.delete());
    edit.after().ifPresent(row -> database(machine).write(id.insert(row)));
    changes.accept(new ClusterChange.Stored(machine, edit, source));
  }

  private JdbcDatabase database(String machine) {
    check.run();
    return requireNonNull(databases.get(machine));
  }
}
