package cachescope.diagram.narration;

import static cachescope.diagram.narration.Phrases.brief;
import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.State;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.store.OwnSql;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The caption of an operation on a database. */
final class DatabaseStory implements Operation.DatabaseVisitor<Caption> {
  private static final int LONGEST_CONDITION = 48;
  private static final Pattern CONDITION =
      Pattern.compile("(?i) WHERE (.*?)(?: FOR UPDATE| ORDER BY .*| GROUP BY .*| LIMIT .*)?;?$");

  private final Event.Operated done;
  private final Moment moment;
  private final State state;
  private final Past past;
  private final String name;
  private final String subject;

  DatabaseStory(Event.Operated done, Moment moment, State state, Past past) {
    this.done = done;
    this.moment = moment;
    this.state = state;
    this.past = past;
    name = Shown.name(done.actor().name());
    subject = done.actor().delegates(done.call()) ? tr("The cache") : name;
  }

  @Override
  public Caption read(Operation.Read read) {
    List<Row> rows = ((Result.Rows) done.result()).rows();
    return ModelStory.read(name, read.query(), rows)
        .map(Caption::plain)
        .orElseGet(() -> new UserDatabaseStory(done, state).read(read.query(), rows));
  }

  @Override
  public Caption query(Operation.Query query) {
    OwnSql sql = query.sql();
    int rows = ((Result.Selected) done.result()).rows().size();
    String tables =
        Phrases.listed(sql.tables().stream().map(SqlTable::sqlName).distinct().toList());
    String asks =
        condition(sql)
            .map(it -> tr("{0} queries {1} where {2}", name, tables, it))
            .orElse(tr("{0} queries {1}", name, tables));
    String answer = Phrases.answer(query, done.result());
    Caption caption =
        Caption.plain(
            rows == 0
                ? tr("{0}, and finds no row.", asks)
                : query.one()
                    ? tr("{0}, and gets {1}.", asks, answer)
                    : trn(
                        rows,
                        "{1}, and gets {0} row: {2}.",
                        "{1}, and gets {0} rows: {2}.",
                        asks,
                        answer));
    if (sql.verb() == OwnSql.Verb.LOCK) {
      return caption.then(
          rows == 0
              ? tr("FOR UPDATE cannot lock a row that is not there.")
              : inTransaction()
                  ? tr("FOR UPDATE locks what it found until the transaction ends.")
                  : tr("With no transaction open, the lock of FOR UPDATE ends at once."));
    }
    return caption.then(hidden(sql));
  }

  @Override
  public Caption update(Operation.Update update) {
    return ModelStory.written(name, update.writes(), ((Result.Flag) done.result()).yes())
        .map(Caption::plain)
        .orElseGet(
            () ->
                new UserDatabaseStory(done, state)
                    .update(update)
                    .then(uncommitted())
                    .then(agreement()));
  }

  @Override
  public Caption execute(Operation.Execute execute) {
    OwnSql sql = execute.sql();
    Result.Changed changed = (Result.Changed) done.result();
    String table = sql.table().sqlName();
    if (changed.duplicate()) {
      return Caption.warning(
          tr(
              "The database refuses {0}'s {1}: {2} already has a row with that key or unique value."
                  + " It changes 0 rows.",
              name, sql.verb(), table));
    }
    if (changed.rows() == 0) {
      return Caption.warning(
              condition(sql)
                  .map(
                      it ->
                          tr(
                              "{0}'s {1} finds no row of {2} where {3}, so it changes 0 rows.",
                              name, sql.verb(), table, it))
                  .orElse(tr("{0}'s {1} changes 0 rows of {2}.", name, sql.verb(), table)))
          .then(
              rival(sql)
                  .map(it -> tr("{0} changed the row after {1} read it.", Shown.name(it), name))
                  .orElseGet(() -> hidden(sql)));
    }
    return Caption.plain(written(sql, changed.rows()))
        .then(
            Caption.warning(
                rival(sql)
                    .map(it -> tr("{0} changed the row after {1} read it.", Shown.name(it), name))
                    .orElse("")))
        .then(uncommitted())
        .then(agreement());
  }

  @Override
  public Caption begin(Operation.Begin begin) {
    return Caption.plain(
        tr("{0} opens a transaction. Nobody else will see its writes until it commits.", subject));
  }

  @Override
  public Caption commit(Operation.Commit commit) {
    return Caption.plain(
            done.actor().own() && moment.changes(Change.InTable.class).isEmpty()
                ? tr("{0} commits. Its transaction has changed no row.", name)
                : tr("{0} commits, and now everyone can see what it wrote.", subject))
        .then(agreement());
  }

  @Override
  public Caption rollback(Operation.Rollback rollback) {
    return Caption.plain(
        tr(
            "{0} rolls back. Whatever its transaction wrote is undone, and its row locks are free.",
            name));
  }

  private String written(OwnSql sql, int rows) {
    String table = sql.table().sqlName();
    List<Change.InTable> changes =
        Stream.concat(
                moment.changes(Change.InTable.class).stream(),
                moment.changes(Change.Uncommitted.class).stream().map(Change.Uncommitted::change))
            .toList();
    if (rows == 1 && changes.size() == 1) {
      Change.InTable change = changes.get(0);
      if (change.before().isEmpty()) {
        return tr(
            "{0} inserts the row {1} into {2}.",
            name, Cells.tuple(sql.table(), change.row()), table);
      }
      if (change.after().isEmpty()) {
        return tr(
            "{0} deletes the row {1} from {2}.",
            name, Cells.tuple(sql.table(), change.row()), table);
      }
      List<Integer> columns = Cells.differing(sql.table(), change.before().get(), change.row());
      if (columns.size() == 1) {
        int column = columns.get(0);
        return tr(
            "{0} updates 1 row of {1}: {2} goes from {3} to {4}.",
            name,
            table,
            sql.table().columns().get(column),
            brief(Cells.text(sql.table(), change.before().get(), column)),
            brief(Cells.text(sql.table(), change.row(), column)));
      }
    }
    boolean same = changes.stream().allMatch(change -> change.before().equals(change.after()));
    return same && sql.verb() == OwnSql.Verb.UPDATE
        ? trn(
            rows,
            "{1} updates {0} row of {2}, to the values that it already has.",
            "{1} updates {0} rows of {2}, to the values that they already have.",
            name,
            table)
        : trn(
            rows,
            "{1}'s {3} changes {0} row of {2}.",
            "{1}'s {3} changes {0} rows of {2}.",
            name,
            table,
            sql.verb());
  }

  /** Who has changed the one row that a statement is about, since this request last read it. */
  private Optional<String> rival(OwnSql sql) {
    SqlTable table = sql.table();
    if (sql.verb() != OwnSql.Verb.UPDATE
        || sql.shardKey().isEmpty()
        || !table.key().equals(table.columns().subList(0, 1))) {
      return Optional.empty();
    }
    return past.latest(
            name,
            call ->
                call.operation() instanceof Operation.Query query
                    && query.sql().table().equals(table)
                    && query.sql().shardKey().equals(sql.shardKey()))
        .flatMap(read -> past.writerSince(read, sql));
  }

  private String hidden(OwnSql sql) {
    return state.uncommitted().stream()
        .filter(
            write ->
                !write.owner().equals(done.actor().name()) && Past.isAbout(sql, write.change()))
        .findFirst()
        .map(
            write -> tr("It cannot see what {0} has not yet committed.", Shown.name(write.owner())))
        .orElse("");
  }

  private static Optional<String> condition(OwnSql sql) {
    return CONDITION
        .matcher(Phrases.oneLine(sql.shown()))
        .results()
        .findFirst()
        .filter(it -> sql.tables().size() == 1)
        .map(it -> Phrases.cut(it.group(1), LONGEST_CONDITION));
  }

  private boolean inTransaction() {
    Set<Operation.Kind> bounds =
        Set.of(Operation.Kind.DB_BEGIN, Operation.Kind.DB_COMMIT, Operation.Kind.DB_ROLLBACK);
    return past.latest(done.actor().name(), call -> bounds.contains(call.operation().kind()))
        .filter(it -> it.call().operation().kind() == Operation.Kind.DB_BEGIN)
        .isPresent();
  }

  private String uncommitted() {
    return moment.changes(Change.Uncommitted.class).isEmpty()
        ? ""
        : tr("It is not committed, so others do not see it.");
  }

  /** What the write has made of the cache's entries, or else of the copies in the app servers. */
  private Caption agreement() {
    Optional<Caption> local =
        moment.changes(Change.CopyDiverged.class).stream()
            .filter(
                change ->
                    change.divergence().isPresent()
                        && state.machines().topology().servers().contains(change.machine()))
            .findFirst()
            .map(
                change ->
                    Caption.warning(
                        tr(
                            "{0}'s own cache still holds {1}, which is now stale.",
                            change.machine(),
                            Phrases.ownValue(change.divergence().orElseThrow().cached()))));
    for (Change.Diverged change : moment.changes(Change.Diverged.class)) {
      if (state.isStale(change.key())) {
        String cached = Phrases.spoken(change.key(), change.divergence().orElseThrow().cached());
        return done.reply().isPresent()
            ? Caption.bad(tr("The cache still holds {0}, which is now stale.", cached))
            : Caption.warning(
                tr("The cache still holds {0}, so for now the two disagree.", cached));
      }
      if (change.divergence().isEmpty()) {
        return local.orElse(Caption.good(tr("Cache and database agree again.")));
      }
    }
    return local.orElse(Caption.plain(""));
  }
}
