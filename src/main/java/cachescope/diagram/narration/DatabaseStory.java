package cachescope.diagram.narration;

import static cachescope.diagram.narration.Phrases.brief;
import static java.util.stream.Collectors.joining;

import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Moment;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.State;
import cachescope.system.model.Row;
import cachescope.system.model.Table;
import cachescope.system.model.Timestamps;
import cachescope.system.port.Sql;
import java.util.List;

/** The caption of an operation on the database. */
final class DatabaseStory {
  private final Event.Operated done;
  private final Moment moment;
  private final State state;
  private final String subject;

  DatabaseStory(Event.Operated done, Moment moment, State state) {
    this.done = done;
    this.moment = moment;
    this.state = state;
    subject = done.actor().delegates(done.call()) ? "The cache" : done.actor().name();
  }

  Caption tell() {
    Operation operation = done.call().operation();
    if (operation instanceof Operation.Read read) {
      return read(read.query(), ((Result.Rows) done.result()).rows());
    }
    if (operation instanceof Operation.Begin) {
      return Caption.plain(
          subject + " opens a transaction. Nobody else will see its writes until it commits.");
    }
    Caption caption =
        operation instanceof Operation.Update update
            ? update(update)
            : Caption.plain(subject + " commits, and now everyone can see what it wrote.");
    return caption
        .then(
            moment.changes(Change.Uncommitted.class).isEmpty()
                ? ""
                : "It is not committed, so others do not see it.")
        .then(agreement());
  }

  private Caption read(Sql query, List<Row> rows) {
    String found = Phrases.rows(query.table(), rows);
    if (query.table() == Table.SESSIONS) {
      return Caption.plain(
          subject
              + " looks up the cookie's key in the sessions table, and finds "
              + session(rows)
              + ".");
    }
    if (query.table() != Table.USERS) {
      return Caption.plain(
          subject
              + " looks in "
              + query.table().sqlName()
              + " for the rows where "
              + query.shown(Phrases::brief).replaceFirst(".* WHERE ", "").replace("=", "is")
              + ", and finds "
              + (rows.isEmpty() ? "none" : found)
              + ".");
    }
    if (done.actor().browser().isPresent()) {
      return login(rows);
    }
    boolean hidden =
        state.uncommitted().stream()
            .anyMatch(
                write ->
                    !write.owner().equals(done.actor().name())
                        && write.change().table() == Table.USERS
                        && write
                            .change()
                            .row()
                            .cell(0)
                            .equals(query.parameters().get(0).toString()));
    return Caption.plain(
            subject
                + " reads user "
                + query.parameters().get(0)
                + " from the database, and "
                + (rows.isEmpty() ? "finds no such row." : "gets " + found + "."))
        .then(Caption.warning(hidden ? "The open transaction's write is hidden from it." : ""));
  }

  private String session(List<Row> rows) {
    if (rows.isEmpty()) {
      return "no row";
    }
    boolean live = Timestamps.parse(rows.get(0).cell(1)).filter(state.now()::isBefore).isPresent();
    return brief(rows.get(0).cell(0)) + "'s session" + (live ? "" : ", which has expired");
  }

  private Caption login(List<Row> rows) {
    String username = brief(done.actor().browser().orElseThrow());
    if (rows.isEmpty()) {
      return Caption.plain(subject + " looks for the account " + username + ", and there is none.");
    }
    return Caption.plain(
        subject
            + " reads "
            + username
            + "'s password hash, and bcrypt says that the password "
            + (done.reply().isPresent()
                ? "is wrong."
                : "is right. It draws a random session key."));
  }

  private Caption update(Operation.Update update) {
    Sql sql = update.writes().get(0).sql();
    boolean inserts = sql.verb().equals("INSERT");
    if (!((Result.Flag) done.result()).yes()) {
      String duplicate =
          sql.table() == Table.USERS
              ? "the unique index refuses it: that username is taken."
              : "the primary key refuses it: it is there already.";
      return Caption.warning(
          inserts
              ? subject + " tries to insert a row, and " + duplicate
              : subject
                  + " finds no such row in "
                  + sql.table().sqlName()
                  + ", so nothing changes.");
    }
    String first = brief(sql.parameters().get(0).toString());
    return Caption.plain(
        switch (sql.table()) {
          case USERS ->
              inserts
                  ? subject
                      + " inserts the user "
                      + first
                      + ". The row holds a bcrypt hash, never the password."
                  : subject
                      + " writes "
                      + Phrases.rows(
                          Table.USERS, List.of(Row.of(first, sql.parameters().get(1).toString())))
                      + " to the database.";
          case SESSIONS ->
              inserts
                  ? subject + " inserts a session row: the key, whose it is, and when it expires."
                  : subject
                      + " deletes the session's row, so the database no longer knows the cookie.";
          default ->
              subject
                  + (inserts ? " inserts " : " deletes ")
                  + pairs(update)
                  + (inserts ? " into " : " from ")
                  + sql.table().sqlName()
                  + meaning(update, inserts);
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
        .collect(joining(" and "));
  }

  private static String meaning(Operation.Update update, boolean inserts) {
    Sql sql = update.writes().get(0).sql();
    if (update.writes().size() > 1) {
      return ", in one transaction: both rows or neither.";
    }
    return switch (sql.table()) {
      case FOLLOWS ->
          ": "
              + sql.parameters().get(0)
              + (inserts ? " now follows " : " no longer follows ")
              + sql.parameters().get(1)
              + ".";
      case FRIEND_PAIRS -> ": one row stands for both directions, with the smaller id first.";
      default -> ": one direction of the friendship.";
    };
  }

  private Caption agreement() {
    for (Change.Diverged change : moment.changes(Change.Diverged.class)) {
      if (state.isStale(change.key())) {
        String holds =
            "The cache still holds "
                + Phrases.value(change.key(), change.divergence().orElseThrow().cached());
        return done.reply().isPresent()
            ? Caption.bad(holds + ", which is now stale.")
            : Caption.warning(holds + ", so for now the two disagree.");
      }
      if (change.divergence().isEmpty()) {
        return Caption.good("Cache and database agree again.");
      }
    }
    return Caption.plain("");
  }
}
