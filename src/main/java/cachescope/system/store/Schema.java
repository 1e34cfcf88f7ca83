package cachescope.system.store;

import static java.util.stream.Collectors.joining;

import cachescope.system.model.Catalogue;
import cachescope.system.model.Column;
import cachescope.system.model.Index;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Writes the SQL that makes a catalogue's tables, and that puts a row in or takes it out. */
public final class Schema {
  private Schema() {}

  /** Selects all the rows of a table that have these cells in these columns. */
  public static Sql select(SqlTable table, List<String> columns, Row cells) {
    return where("SELECT *", table, columns, cells, "");
  }

  /** Deletes the row with this key: in a table with no key, one of the rows that equal it. */
  public static Write delete(SqlTable table, Row key) {
    boolean keyless = table.key().isEmpty();
    List<String> columns = keyless ? table.columns() : table.key();
    return new Write(
        where("DELETE", table, columns, key, keyless ? " LIMIT 1" : ""),
        select(table, columns, key));
  }

  /** Updates the row with this key to what it is, which locks it. */
  public static Write touch(SqlTable table, Row key) {
    Sql select = select(table, table.key().isEmpty() ? table.columns() : table.key(), key);
    String column = quoted(table.columns().get(table.columns().size() - 1));
    String update = "UPDATE " + quoted(table.sqlName()) + " SET " + column + " = " + column;
    return new Write(
        new Sql(
            table,
            update + select.text().substring(select.text().indexOf(" WHERE ")),
            select.parameters()),
        select);
  }

  public static Write insert(SqlTable table, Row row) {
    StringJoiner text =
        new StringJoiner(", ", "INSERT INTO " + quoted(table.sqlName()) + " VALUES (", ")");
    List<Object> values = new ArrayList<>();
    for (int index = 0; index < table.columns().size(); index++) {
      Object value = table.definitions().get(index).value(row.cell(index));
      text.add(value == null ? "NULL" : "?");
      if (value != null) {
        values.add(value);
      }
    }
    return new Write(
        new Sql(table, text.toString(), values), delete(table, table.keyOf(row)).row());
  }

  /**
   * A name as both engines take it, even if it is one of their own words, such as {@code value}.
   */
  public static String quoted(String name) {
    return '"' + name.toUpperCase(Locale.ROOT) + '"';
  }

  /** What makes all of a catalogue in an empty database. */
  static List<String> statements(Catalogue catalogue) {
    return additions(new Catalogue(List.of(), List.of()), catalogue);
  }

  /** What makes the tables and indexes that a later catalogue has more. */
  static List<String> additions(Catalogue before, Catalogue after) {
    return Stream.concat(
            after.tables().stream().skip(before.tables().size()).map(it -> create(it, true)),
            after.indexes().stream().skip(before.indexes().size()).map(Schema::create))
        .toList();
  }

  /** The same tables with no index at all, not even a primary key's. */
  static List<String> unindexed(Catalogue catalogue) {
    return catalogue.tables().stream().map(table -> create(table, false)).toList();
  }

  private static Sql where(
      String verb, SqlTable table, List<String> columns, Row cells, String end) {
    StringJoiner tests = new StringJoiner(" AND ", " WHERE ", "").setEmptyValue("");
    List<Object> values = new ArrayList<>();
    for (int index = 0; index < Math.min(columns.size(), cells.cells().size()); index++) {
      Object value = table.column(columns.get(index)).value(cells.cell(index));
      tests.add(quoted(columns.get(index)) + (value == null ? " IS NULL" : " = ?"));
      if (value != null) {
        values.add(value);
      }
    }
    return new Sql(table, verb + " FROM " + quoted(table.sqlName()) + tests + end, values);
  }

  private static String create(SqlTable table, boolean keyed) {
    StringJoiner parts =
        new StringJoiner(", ", "CREATE TABLE " + quoted(table.sqlName()) + " (", ")");
    table.definitions().forEach(column -> parts.add(definition(column)));
    if (keyed && !table.key().isEmpty()) {
      parts.add("PRIMARY KEY " + listed(table.key()));
    }
    table.checks().forEach(check -> parts.add("CHECK (" + check + ")"));
    return parts.toString();
  }

  private static String create(Index index) {
    String table = quoted(index.table().sqlName());
    if (index.name().isEmpty()) {
      return "ALTER TABLE " + table + " ADD UNIQUE " + listed(index.columns());
    }
    return (index.unique() ? "CREATE UNIQUE INDEX " : "CREATE INDEX ")
        + (quoted(index.name()) + " ON " + table + " " + listed(index.columns()));
  }

  private static String definition(Column column) {
    String type =
        switch (column.type()) {
          case SMALLINT, INT, BIGINT, BOOLEAN -> column.type().name();
          case VARCHAR -> "VARCHAR(" + column.length() + ")";
          case TIMESTAMP -> "TIMESTAMP(3) WITH TIME ZONE";
        };
    return (quoted(column.name()) + " " + type)
        + column.fallback().map(literal -> " DEFAULT " + literal).orElse("")
        + (column.nullable() ? "" : " NOT NULL");
  }

  private static String listed(List<String> columns) {
    return columns.stream().map(Schema::quoted).collect(joining(", ", "(", ")"));
  }
}
