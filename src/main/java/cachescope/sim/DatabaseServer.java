package cachescope.sim;

import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.sim.trace.Change;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.Wait;
import cachescope.system.model.InputException;
import cachescope.system.model.Row;
import cachescope.system.port.Database;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import cachescope.system.store.Engine;
import cachescope.system.store.JdbcDatabase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * The real database as requests meet it. A request with an open transaction has a connection of its
 * own. One that would wait for a row lock must not be let in, as the wait would be real and would
 * freeze the scheduler. Changes are found by reading the row before and after.
 */
final class DatabaseServer implements AutoCloseable {
  private record Transaction(JdbcDatabase connection, List<Write> writes) {}

  private final Consumer<Change> changes;
  private final JdbcDatabase shared;
  private final Map<String, Transaction> open = new TreeMap<>();
  private final RowEdits edits = new RowEdits();

  DatabaseServer(Engine engine, Consumer<Change> changes) {
    this.changes = changes;
    this.shared = JdbcDatabase.create(engine);
  }

  /** The database itself, for a cluster to take over. */
  JdbcDatabase handOver() {
    if (!open.isEmpty()) {
      throw new InputException(
          tr(
              "the machines cannot change while {0} has a transaction open. Finish that request"
                  + " first.",
              open.keySet().iterator().next()));
    }
    return shared;
  }

  /** Reads committed rows. */
  List<Row> read(Sql query) {
    return shared.read(query);
  }

  Optional<Wait> blocker(String who, List<Write> writes) {
    for (Map.Entry<String, Transaction> other : open.entrySet()) {
      for (Write held : other.getValue().writes()) {
        if (!other.getKey().equals(who)
            && writes.stream().anyMatch(write -> write.row().equals(held.row()))) {
          return Optional.of(new Wait(Wait.Resource.ROW_LOCK, other.getKey()));
        }
      }
    }
    return Optional.empty();
  }

  Result perform(String who, Operation operation) {
    Transaction own = open.get(who);
    if (operation instanceof Operation.Read read) {
      return new Result.Rows((own == null ? shared : own.connection()).read(read.query()));
    }
    if (operation instanceof Operation.Update update) {
      return new Result.Flag(
          own == null ? write(update.writes()) : writeUncommitted(who, own, update.writes()));
    }
    if (operation instanceof Operation.Begin) {
      begin(who);
    } else {
      observe(shared, requireNonNull(own).writes(), own.connection()::commit)
          .forEach(this::committed);
      release(who);
    }
    return new Result.Flag(true);
  }

  /** Commits the writes as one, and tells whether a row changed. */
  boolean write(List<Write> writes) {
    AtomicBoolean changed = new AtomicBoolean();
    observe(
            shared,
            writes,
            () ->
                changed.set(
                    writes.size() == 1 ? shared.write(writes.get(0)) : shared.transaction(writes)))
        .forEach(this::committed);
    return changed.get();
  }

  /** Rolls back what the request has not committed. */
  void release(String who) {
    Transaction own = open.remove(who);
    if (own != null) {
      own.connection().close();
      changes.accept(new Change.Settled(who));
    }
  }

  DatabaseImage image() {
    return new DatabaseImage(edits.snapshot(), openWrites());
  }

  /** An open transaction is made again from its writes, whose rows nobody else can have changed. */
  void restore(DatabaseImage image) {
    if (edits.matches(image.rows()) && openWrites().equals(image.open())) {
      return;
    }
    List.copyOf(open.keySet()).forEach(this::release);
    edits.restore(image.rows(), shared);
    image
        .open()
        .forEach(
            (who, writes) -> {
              Transaction own = begin(who);
              own.connection().writeEach(writes);
              own.writes().addAll(writes);
            });
  }

  /** Later images leave out the rows that are as they are now. */
  void rebase() {
    edits.rebase();
  }

  @Override
  public void close() {
    List.copyOf(open.keySet()).forEach(this::release);
    shared.close();
  }

  private Transaction begin(String who) {
    Transaction own = new Transaction(shared.connect(), new ArrayList<>());
    own.connection().begin();
    open.put(who, own);
    return own;
  }

  private Map<String, List<Write>> openWrites() {
    Map<String, List<Write>> writes = new HashMap<>();
    open.forEach((who, own) -> writes.put(who, List.copyOf(own.writes())));
    return Map.copyOf(writes);
  }

  private void committed(Change.InTable change) {
    edits.note(change);
    changes.accept(change);
  }

  private boolean writeUncommitted(String who, Transaction own, List<Write> writes) {
    AtomicBoolean changed = new AtomicBoolean();
    observe(own.connection(), writes, () -> changed.set(own.connection().writeEach(writes)))
        .forEach(change -> changes.accept(new Change.Uncommitted(who, change)));
    if (changed.get()) {
      own.writes().addAll(writes);
    }
    return changed.get();
  }

  /** How the written rows differ after the action, as this connection sees them. */
  private static List<Change.InTable> observe(
      Database connection, List<Write> writes, Runnable action) {
    Map<Sql, Optional<Row>> before = new LinkedHashMap<>();
    writes.forEach(
        write -> before.put(write.row(), connection.read(write.row()).stream().findFirst()));
    action.run();
    List<Change.InTable> differences = new ArrayList<>();
    before.forEach(
        (query, old) -> {
          Optional<Row> now = connection.read(query).stream().findFirst();
          if (!now.equals(old)) {
            differences.add(new Change.InTable(query.table(), old, now));
          }
        });
    return differences;
  }
}
