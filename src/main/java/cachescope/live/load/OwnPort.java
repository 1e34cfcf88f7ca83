package cachescope.live.load;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.request.Locals;
import cachescope.sim.request.Operations;
import cachescope.sim.trace.Call;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.system.model.InputException;
import cachescope.system.model.Row;
import cachescope.system.python.Datum;
import cachescope.system.store.JdbcDatabase;
import cachescope.system.store.OwnSql;
import cachescope.system.store.RowAccess;
import cachescope.system.store.Schema;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Makes one request's calls at once, on the shared cache and on its thread's connection. */
final class OwnPort implements Operations, Operation.DatabaseVisitor<Result> {
  private final Tier tier;
  private final JdbcDatabase connection;
  private final GatedDatabase database;
  private final RowAccess rows;
  private final Optional<String> watched;
  private boolean written;
  private boolean committed;
  private boolean asked;
  private boolean found;

  /** It notes whether the {@code watched} text gets into the database. */
  OwnPort(Tier tier, JdbcDatabase connection, GatedDatabase database, Optional<String> watched) {
    this.tier = tier;
    this.connection = connection;
    this.database = database;
    this.watched = watched;
    rows = new RowAccess(connection);
  }

  boolean storedWatched() {
    return committed;
  }

  /** Whether it has run queries, and none of them gave a row. */
  boolean foundNothing() {
    return asked && !found;
  }

  @Override
  public Result perform(Supplier<Call> next, Supplier<Locals> locals) {
    Call call = next.get();
    if (!call.address().isRouted()) {
      throw new InputException(
          tr(
              "a live load has one cache and one database, and no machine named {0}. Leave out"
                  + " .on(…).",
              call.address().machine()));
    }
    return call.operation()
        .match(
            tier::perform,
            it -> it.visit(this),
            send -> {
              throw new IllegalStateException("a send is refused before it runs");
            });
  }

  @Override
  public Result read(Operation.Read read) {
    return new Result.Rows(database.read(read.query()));
  }

  @Override
  public Result update(Operation.Update update) {
    return new Result.Flag(database.writeEach(update.writes()));
  }

  @Override
  public Result query(Operation.Query query) {
    List<List<Datum>> answer = database.run(() -> select(query.sql()));
    asked = true;
    found |= !answer.isEmpty();
    return new Result.Selected(answer);
  }

  @Override
  public Result execute(Operation.Execute execute) {
    RowAccess.Edit edit = database.run(() -> rows.edit(execute.sql().write()));
    written |=
        watched
            .filter(
                text ->
                    edit.added().stream()
                        .flatMap(row -> row.cells().stream())
                        .anyMatch(cell -> cell.contains(text)))
            .isPresent();
    committed |= written && !database.inTransaction();
    return new Result.Changed(edit.count(), edit.duplicate());
  }

  @Override
  public Result begin(Operation.Begin begin) {
    database.begin();
    return new Result.Flag(true);
  }

  @Override
  public Result commit(Operation.Commit commit) {
    database.commit();
    committed |= written;
    return new Result.Flag(true);
  }

  @Override
  public Result rollback(Operation.Rollback rollback) {
    database.end(connection::rollback);
    written = false;
    return new Result.Flag(true);
  }

  /**
   * The two engines disagree on FOR UPDATE, but both lock a row that is updated. So each row of the
   * answer is updated to itself, and the query is asked again until all its rows are held.
   */
  private List<List<Datum>> select(OwnSql sql) {
    Set<Row> held = new HashSet<>();
    while (true) {
      RowAccess.Selection selection = rows.select(sql);
      List<Row> free =
          selection.locked().stream().map(sql.table()::keyOf).filter(held::add).toList();
      if (free.isEmpty()) {
        return selection.rows();
      }
      free.forEach(key -> rows.edit(Schema.touch(sql.table(), key)));
    }
  }
}
