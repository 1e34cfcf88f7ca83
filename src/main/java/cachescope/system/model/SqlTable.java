package cachescope.system.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table: one of the user system's, which are the constants here, or one of a lesson's own. */
public final class SqlTable implements Comparable<SqlTable> {
  private static final int TEXT_LENGTH = 400;

  public static final SqlTable USERS =
      builtIn(
          0,
          "users",
          1,
          id("id"),
          text("name"),
          text("city", "''"),
          optional("username", TEXT_LENGTH),
          optional("password_hash", 60));
  public static final SqlTable SESSIONS =
      builtIn(1, "sessions", 1, text("session_key"), id("user_id"), time("expire_at"));
  public static final SqlTable FOLLOWS =
      builtIn(2, "follows", 2, id("from_user_id"), id("to_user_id"));
  public static final SqlTable FRIEND_PAIRS =
      builtIn(3, "friend_pairs", 2, id("smaller_user_id"), id("bigger_user_id"));
  public static final SqlTable FRIEND_LINKS =
      builtIn(4, "friend_links", 2, id("from_user_id"), id("to_user_id"));
  public static final SqlTable PROFILES =
      builtIn(5, "profiles", 1, id("user_id"), text("avatar", "''"), text("push", "'on'"));
  public static final SqlTable FEED =
      builtIn(6, "feed", 2, id("owner_id"), id("tweet_id"), time("created_at"), text("tweet"));

  /** The wide-column store. */
  public static final SqlTable CELLS =
      builtIn(7, "cells", 2, text("row_key"), text("column_key"), text("cell_value"));

  /** The user system's tables. A run's {@link Catalogue} may have more. */
  public static final List<SqlTable> BUILT_IN =
      List.of(USERS, SESSIONS, FOLLOWS, FRIEND_PAIRS, FRIEND_LINKS, PROFILES, FEED, CELLS);

  private final int ordinal;
  private final String sqlName;
  private final List<Column> definitions;
  private final List<String> columns;
  private final List<String> key;
  private final List<String> checks;

  /**
   * Describes a table.
   *
   * @param ordinal its place in its catalogue
   * @param key the columns of its primary key, if it has one
   * @param checks the conditions that each row must meet, as SQL
   */
  public SqlTable(
      int ordinal, String sqlName, List<Column> columns, List<String> key, List<String> checks) {
    this.ordinal = ordinal;
    this.sqlName = sqlName;
    this.definitions = List.copyOf(columns);
    this.columns = columns.stream().map(Column::name).toList();
    this.key = List.copyOf(key);
    this.checks = List.copyOf(checks);
  }

  public String sqlName() {
    return sqlName;
  }

  public int ordinal() {
    return ordinal;
  }

  public boolean isBuiltIn() {
    return ordinal < BUILT_IN.size();
  }

  /** The names of its columns. */
  public List<String> columns() {
    return columns;
  }

  public List<Column> definitions() {
    return definitions;
  }

  public Column column(String name) {
    return definitions.get(columns.indexOf(name));
  }

  /** The columns of its primary key, or none. */
  public List<String> key() {
    return key;
  }

  public List<String> checks() {
    return checks;
  }

  /**
   * What tells a row from all others: its primary key. In a table with no key it is the whole row,
   * and the second of two equal rows has a "2" after its last cell.
   */
  public Row keyOf(Row row) {
    return key.isEmpty() ? row : cellsOf(row, key);
  }

  /** A row's cells in these columns. */
  public Row cellsOf(Row row, List<String> names) {
    List<String> cells = new ArrayList<>(names.size());
    for (String name : names) {
      cells.add(row.cell(columns.indexOf(name)));
    }
    return new Row(cells);
  }

  @Override
  public int compareTo(SqlTable other) {
    return Integer.compare(ordinal, other.ordinal);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof SqlTable that
            && ordinal == that.ordinal
            && sqlName.equals(that.sqlName)
            && definitions.equals(that.definitions)
            && key.equals(that.key)
            && checks.equals(that.checks));
  }

  @Override
  public int hashCode() {
    return sqlName.hashCode();
  }

  @Override
  public String toString() {
    return sqlName.toUpperCase(Locale.ROOT);
  }

  /** Its leading columns are its primary key. */
  private static SqlTable builtIn(int ordinal, String name, int keyWidth, Column... columns) {
    List<String> key = Stream.of(columns).limit(keyWidth).map(Column::name).toList();
    return new SqlTable(ordinal, name, List.of(columns), key, List.of());
  }

  private static Column id(String name) {
    return new Column(name, Column.Type.BIGINT, 0, false, Optional.empty());
  }

  private static Column time(String name) {
    return new Column(name, Column.Type.TIMESTAMP, 0, false, Optional.empty());
  }

  private static Column text(String name) {
    return new Column(name, Column.Type.VARCHAR, TEXT_LENGTH, false, Optional.empty());
  }

  private static Column text(String name, String fallback) {
    return new Column(name, Column.Type.VARCHAR, TEXT_LENGTH, false, Optional.of(fallback));
  }

  private static Column optional(String name, int length) {
    return new Column(name, Column.Type.VARCHAR, length, true, Optional.empty());
  }
}
