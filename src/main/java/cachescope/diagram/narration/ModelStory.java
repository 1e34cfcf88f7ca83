package cachescope.diagram.narration;

import static cachescope.diagram.narration.Phrases.brief;
import static cachescope.diagram.narration.Phrases.count;

import cachescope.sim.trace.Event;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.system.model.ColumnKey;
import cachescope.system.model.Row;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import java.util.List;
import java.util.Optional;

/** The captions of operations on profiles, feeds and wide rows. */
final class ModelStory {
  private ModelStory() {}

  /** Empty for an operation on any other table. */
  static Optional<Caption> tell(Event.Operated done) {
    String name = done.actor().name();
    if (done.call().operation() instanceof Operation.Read read) {
      return read(name, read.query(), ((Result.Rows) done.result()).rows()).map(Caption::plain);
    }
    if (done.call().operation() instanceof Operation.Update update) {
      return written(name, update.writes(), ((Result.Flag) done.result()).yes())
          .map(Caption::plain);
    }
    return Optional.empty();
  }

  private static Optional<String> read(String name, Sql query, List<Row> rows) {
    String key = brief(query.parameters().get(query.parameters().size() - 1).toString());
    boolean range = query.parameters().size() > 1;
    return Optional.ofNullable(
        switch (query.table()) {
          case PROFILES ->
              name
                  + " reads the profile of user "
                  + key
                  + (rows.isEmpty() ? ", and finds none." : ".");
          case FEED ->
              name
                  + " asks the feed table for user "
                  + key
                  + "'s "
                  + (range ? "recent " : "")
                  + "rows, sorted by time, and gets "
                  + rows.size()
                  + ".";
          case CELLS ->
              name
                  + " goes straight to the wide row "
                  + key
                  + " and reads "
                  + (range ? "one slice of it: " : "all of it: ")
                  + count(rows.size(), "cell", "cells")
                  + (rows.size() > 1 ? ", already in order." : ".");
          default -> null;
        });
  }

  private static Optional<String> written(String name, List<Write> writes, boolean changed) {
    Sql sql = writes.get(0).sql();
    String key = brief(sql.parameters().get(0).toString());
    return Optional.ofNullable(
        switch (sql.table()) {
          case PROFILES ->
              name
                  + " writes "
                  + brief(sql.parameters().get(1).toString())
                  + " to the profile of user "
                  + key
                  + ".";
          case FEED ->
              name
                  + " inserts the tweet into "
                  + (writes.size() == 1
                      ? "the feed of user " + key + "."
                      : writes.size() + " feeds, a row for each reader.");
          case CELLS -> cell(name, key, writes, changed);
          default -> null;
        });
  }

  private static String cell(String name, String row, List<Write> writes, boolean changed) {
    Sql sql = writes.get(0).sql();
    String column =
        brief(String.join(", ", new ColumnKey(sql.parameters().get(1).toString()).parts()));
    if (writes.size() > 1) {
      return name
          + " inserts the tweet into "
          + writes.size()
          + " wide rows, one for each reader. Its column key, time then id, puts it in its place.";
    }
    if (sql.verb().equals("DELETE")) {
      return name
          + (changed ? " deletes the cell " : " finds no cell ")
          + column
          + " in the wide row "
          + row
          + ".";
    }
    return name
        + " inserts a cell into the wide row "
        + row
        + ". Its column key, "
        + column
        + ", puts it in its place.";
  }
}
