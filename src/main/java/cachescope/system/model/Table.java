package cachescope.system.model;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The user system's tables.
 *
 * @deprecated use {@link SqlTable}, which can also be a table of a lesson's own
 */
@Deprecated
public enum Table {
  USERS(SqlTable.USERS),
  SESSIONS(SqlTable.SESSIONS),
  FOLLOWS(SqlTable.FOLLOWS),
  FRIEND_PAIRS(SqlTable.FRIEND_PAIRS),
  FRIEND_LINKS(SqlTable.FRIEND_LINKS),
  PROFILES(SqlTable.PROFILES),
  FEED(SqlTable.FEED),
  /** The wide-column store. */
  CELLS(SqlTable.CELLS);

  @SuppressWarnings("ImmutableEnumChecker") // It holds only unmodifiable copies.
  private final SqlTable sqlTable;

  Table(SqlTable sqlTable) {
    this.sqlTable = sqlTable;
  }

  /**
   * The constant for one of the user system's tables.
   *
   * @throws IllegalArgumentException if it is a lesson's own
   */
  public static Table of(SqlTable table) {
    if (!table.isBuiltIn()) {
      throw new IllegalArgumentException(
          table.sqlName() + " is a lesson's own table, which only an SqlTable can stand for");
    }
    return values()[table.ordinal()];
  }

  /** The entries of the user system's tables, under their constants. */
  public static <V> Map<Table, V> byConstant(Map<SqlTable, V> entries) {
    Map<Table, V> builtIn = new EnumMap<>(Table.class);
    SqlTable.BUILT_IN.stream()
        .filter(entries::containsKey)
        .forEach(table -> builtIn.put(of(table), entries.get(table)));
    return Collections.unmodifiableMap(builtIn);
  }

  /** The reverse of {@link #byConstant}. */
  public static <V> SortedMap<SqlTable, V> bySqlTable(Map<Table, V> entries) {
    SortedMap<SqlTable, V> all = new TreeMap<>();
    entries.forEach((table, value) -> all.put(table.sqlTable(), value));
    return all;
  }

  public SqlTable sqlTable() {
    return sqlTable;
  }

  public String sqlName() {
    return sqlTable.sqlName();
  }

  public List<String> columns() {
    return sqlTable.columns();
  }

  /** The row's primary key. */
  public Row keyOf(Row row) {
    return sqlTable.keyOf(row);
  }
}
