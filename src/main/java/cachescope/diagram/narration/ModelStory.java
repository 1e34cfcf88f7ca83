package cachescope.diagram.narration;

import static cachescope.diagram.narration.Phrases.brief;
import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.system.model.ColumnKey;
import cachescope.system.model.Row;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import java.util.List;
import java.util.Optional;

/** The captions of operations on profiles, feeds and wide rows. */
final class ModelStory {
  private ModelStory() {}

  /** Empty for a query on any other table. */
  static Optional<String> read(String name, Sql query, List<Row> rows) {
    String key = brief(query.parameters().get(query.parameters().size() - 1).toString());
    boolean range = query.parameters().size() > 1;
    return Optional.ofNullable(
        switch (query.sqlTable().sqlName()) {
          case "profiles" ->
              rows.isEmpty()
                  ? tr("{0} reads the profile of user {1}, and finds none.", name, key)
                  : tr("{0} reads the profile of user {1}.", name, key);
          case "feed" ->
              tr(
                  range
                      ? msg(
                          "{0} asks the feed table for user {1}'s recent rows, sorted by time, and"
                              + " gets {2}.")
                      : msg(
                          "{0} asks the feed table for user {1}'s rows, sorted by time, and gets"
                              + " {2}."),
                  name,
                  key,
                  rows.size());
          case "cells" ->
              tr(
                  range
                      ? msg("{0} goes straight to the wide row {1} and reads one slice of it: {2}.")
                      : msg("{0} goes straight to the wide row {1} and reads all of it: {2}."),
                  name,
                  key,
                  rows.size() > 1
                      ? tr("{0} cells, already in order", rows.size())
                      : trn(rows.size(), "{0} cell", "{0} cells"));
          default -> null;
        });
  }

  /** Empty for a write to any other table. */
  static Optional<String> written(String name, List<Write> writes, boolean changed) {
    Sql sql = writes.get(0).sql();
    String key = brief(sql.parameters().get(0).toString());
    return Optional.ofNullable(
        switch (sql.sqlTable().sqlName()) {
          case "profiles" ->
              tr(
                  "{0} writes {1} to the profile of user {2}.",
                  name, brief(sql.parameters().get(1).toString()), key);
          case "feed" ->
              writes.size() == 1
                  ? tr("{0} inserts the tweet into the feed of user {1}.", name, key)
                  : tr(
                      "{0} inserts the tweet into {1} feeds, a row for each reader.",
                      name, writes.size());
          case "cells" -> cell(name, key, writes, changed);
          default -> null;
        });
  }

  private static String cell(String name, String row, List<Write> writes, boolean changed) {
    Sql sql = writes.get(0).sql();
    String column =
        brief(String.join(", ", new ColumnKey(sql.parameters().get(1).toString()).parts()));
    if (writes.size() > 1) {
      return tr(
          "{0} inserts the tweet into {1} wide rows, one for each reader. Its column key, time then"
              + " id, puts it in its place.",
          name, writes.size());
    }
    if (sql.verb().equals("DELETE")) {
      return changed
          ? tr("{0} deletes the cell {1} in the wide row {2}.", name, column, row)
          : tr("{0} finds no cell {1} in the wide row {2}.", name, column, row);
    }
    return tr(
        "{0} inserts a cell into the wide row {1}. Its column key, {2}, puts it in its place.",
        name, row, column);
  }
}
