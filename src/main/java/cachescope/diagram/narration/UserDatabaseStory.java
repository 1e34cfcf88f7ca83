package cachescope.diagram.narration;

import static cachescope.diagram.narration.Phrases.brief;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.trace.Event;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.State;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.model.Timestamps;
import cachescope.system.port.Sql;
import java.util.List;
import java.util.Set;

/** The captions of the user system's queries and writes. */
final class UserDatabaseStory {
  private static final int HERD = 3;
  private static final int MOST_NAMED = 2;
  private static final Set<SqlTable> PAIRS =
      Set.of(SqlTable.FOLLOWS, SqlTable.FRIEND_PAIRS, SqlTable.FRIEND_LINKS);

  private final Event.Operated done;

  private final State state;
  private final String subject;

  UserDatabaseStory(Event.Operated done, State state) {
    this.done = done;

    this.state = state;
    subject =
        done.actor().delegates(done.call()) ? tr("The cache") : Shown.name(done.actor().name());
  }

  Caption read(Sql query, List<Row> rows) {
    String found =
        PAIRS.contains(query.sqlTable()) && rows.size() <= MOST_NAMED
            ? rows.stream()
                .map(row -> user(row.cell(0)))
                .reduce((first, second) -> tr("{0} and {1}", first, second))
                .orElse("")
            : Phrases.rows(query.sqlTable(), rows);
    if (query.sqlTable().equals(SqlTable.SESSIONS)) {
      return Caption.plain(session(rows));
    }
    if (!query.sqlTable().equals(SqlTable.USERS)) {
      String table = query.sqlTable().sqlName();
      String condition =
          query.shown(Phrases::brief).replaceFirst(".* WHERE ", "").replace("=", tr("is"));
      return Caption.plain(
          rows.isEmpty()
              ? tr(
                  "{0} looks in {1} for the rows where {2}, and finds none.",
                  subject, table, condition)
              : tr(
                  "{0} looks in {1} for the rows where {2}, and finds {3}.",
                  subject, table, condition, found));
    }
    if (done.actor().browser().isPresent()) {
      return login(rows);
    }
    boolean hidden =
        state.uncommitted().stream()
            .anyMatch(
                write ->
                    !write.owner().equals(done.actor().name())
                        && write.change().sqlTable().equals(SqlTable.USERS)
                        && write
                            .change()
                            .row()
                            .cell(0)
                            .equals(query.parameters().get(0).toString()));
    Object id = query.parameters().get(0);
    return Caption.plain(
            rows.isEmpty()
                ? tr("{0} reads user {1} from the database, and finds no such row.", subject, id)
                : tr("{0} reads user {1} from the database, and gets {2}.", subject, id, found))
        .then(Caption.warning(hidden ? tr("The open transaction's write is hidden from it.") : ""))
        .then(herd());
  }

  /**
   * Counts the equal requests on the stage that have made this same query, once they are a crowd.
   */
  private Caption herd() {
    long queries =
        state.cards().stream()
            .filter(card -> card.actor().title().equals(done.actor().title()))
            .filter(card -> card.actor().strategy().equals(done.actor().strategy()))
            .filter(card -> card.sites().contains(done.call().site()))
            .count();
    return Caption.warning(
        queries < HERD ? "" : tr("That makes {0} queries for the same row.", queries));
  }

  /** "Ada (1)", or just the id of a user who has no row. */
  private String user(Object id) {
    Row row = state.rows(SqlTable.USERS).get(Row.of(id.toString()));
    return row == null ? id.toString() : brief(row.cell(1)) + " (" + id + ")";
  }

  private String session(List<Row> rows) {
    if (rows.isEmpty()) {
      return tr("{0} looks up the cookie's key in the sessions table, and finds no row.", subject);
    }
    boolean live = Timestamps.parse(rows.get(0).cell(1)).filter(state.now()::isBefore).isPresent();
    String owner = brief(rows.get(0).cell(0));
    return live
        ? tr(
            "{0} looks up the cookie's key in the sessions table, and finds {1}'s session.",
            subject, owner)
        : tr(
            "{0} looks up the cookie's key in the sessions table, and finds {1}'s session, which"
                + " has expired.",
            subject, owner);
  }

  private Caption login(List<Row> rows) {
    String username = brief(done.actor().browser().orElseThrow());
    if (rows.isEmpty()) {
      return Caption.plain(
          tr("{0} looks for the account {1}, and there is none.", subject, username));
    }
    return Caption.plain(
        done.reply().isPresent()
            ? tr(
                "{0} reads {1}'s password hash, and bcrypt says that the password is wrong.",
                subject, username)
            : tr(
                "{0} reads {1}'s password hash, and bcrypt says that the password is right. It"
                    + " draws a random session key.",
                subject, username));
  }

  Caption update(Operation.Update update) {
    Sql sql = update.writes().get(0).sql();
    boolean inserts = sql.verb().equals("INSERT");
    if (!((Result.Flag) done.result()).yes()) {
      String duplicate =
          sql.sqlTable().equals(SqlTable.USERS)
              ? tr(
                  "{0} tries to insert a row, and the unique index refuses it: that username is"
                      + " taken.",
                  subject)
              : tr(
                  "{0} tries to insert a row, and the primary key refuses it: it is there already.",
                  subject);
      return Caption.warning(
          inserts
              ? duplicate
              : tr(
                  "{0} finds no such row in {1}, so nothing changes.",
                  subject, sql.sqlTable().sqlName()));
    }
    String first = brief(sql.parameters().get(0).toString());
    return Caption.plain(
        switch (sql.sqlTable().sqlName()) {
          case "users" ->
              inserts
                  ? tr(
                      "{0} inserts the user {1}. The row holds a bcrypt hash, never the password.",
                      subject, first)
                  : tr(
                      "{0} writes {1} to the database.",
                      subject,
                      Phrases.rows(
                          SqlTable.USERS,
                          List.of(Row.of(first, sql.parameters().get(1).toString()))));
          case "sessions" ->
              inserts
                  ? tr(
                      "{0} inserts a session row: the key, whose it is, and when it expires.",
                      subject)
                  : tr(
                      "{0} deletes the session's row, so the database no longer knows the cookie.",
                      subject);
          default ->
              explained(
                  inserts
                      ? tr(
                          "{0} inserts {1} into {2}",
                          subject, pairs(update), sql.sqlTable().sqlName())
                      : tr(
                          "{0} deletes {1} from {2}",
                          subject, pairs(update), sql.sqlTable().sqlName()),
                  update,
                  inserts);
        });
  }

  private static String pairs(Operation.Update update) {
    return update.writes().stream()
        .map(
            write ->
                "("
                    + write.sql().parameters().get(0)
                    + ", "
                    + write.sql().parameters().get(1)
                    + ")")
        .reduce((first, second) -> tr("{0} and {1}", first, second))
        .orElseThrow();
  }

  /** The clause that tells of a write to a table of pairs, and then what the write means. */
  private String explained(String deed, Operation.Update update, boolean inserts) {
    Sql sql = update.writes().get(0).sql();
    if (update.writes().size() > 1) {
      return tr("{0}, in one transaction: both rows or neither.", deed);
    }
    List<?> ids = sql.parameters();
    return switch (sql.sqlTable().sqlName()) {
      case "follows" ->
          inserts
              ? tr("{0}: {1} now follows {2}.", deed, user(ids.get(0)), user(ids.get(1)))
              : tr("{0}: {1} no longer follows {2}.", deed, user(ids.get(0)), user(ids.get(1)));
      case "friend_pairs" ->
          tr("{0}: one row stands for both directions, with the smaller id first.", deed);
      default -> tr("{0}: one direction of the friendship.", deed);
    };
  }
}
