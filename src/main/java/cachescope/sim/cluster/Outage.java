package cachescope.sim.cluster;

import cachescope.sim.trace.State;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.model.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What dead databases cost one user.
 *
 * @param unreadableTables those in which the user's rows are out of reach
 * @param readOnlyTables those in which a replica still answers, but nothing can be written
 */
public record Outage(
    long id,
    String name,
    SortedSet<SqlTable> unreadableTables,
    SortedSet<SqlTable> readOnlyTables) {
  /**
   * For the user system's tables.
   *
   * @deprecated pass sorted sets of {@link SqlTable}s
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public Outage(long id, String name, List<Table> unreadable, List<Table> readOnly) {
    this(
        id,
        name,
        sorted(unreadable.stream().map(Table::sqlTable)),
        sorted(readOnly.stream().map(Table::sqlTable)));
  }

  /** The users who are affected, by id. Only tables that have rows are counted. */
  public static List<Outage> all(State state) {
    Directory directory = state.cluster().map(ClusterState::directory).orElse(null);
    if (directory == null
        || directory.topology().all(Machine.Role.PRIMARY).stream().allMatch(Machine::up)) {
      return List.of();
    }
    Map<String, List<Partition>> owned = new HashMap<>();
    for (SqlTable table : SqlTable.BUILT_IN) {
      for (Row row : state.rows(table).values()) {
        owned
            .computeIfAbsent(userOf(table, row), id -> new ArrayList<>())
            .add(Partition.of(table, row));
      }
    }
    List<Outage> outages = new ArrayList<>();
    for (Row user : state.rows(SqlTable.USERS).values()) {
      List<Partition> hit =
          owned.getOrDefault(user.cell(0), List.of()).stream()
              .distinct()
              .filter(it -> !directory.canWrite(it))
              .toList();
      if (!hit.isEmpty()) {
        outages.add(
            new Outage(
                Long.parseLong(user.cell(0)),
                user.cell(1),
                tables(hit, it -> !directory.canRead(it)),
                tables(hit, directory::canRead)));
      }
    }
    return outages;
  }

  /**
   * The tables that are out of reach.
   *
   * @deprecated use {@link #unreadableTables}
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public List<Table> unreadable() {
    return unreadableTables.stream().map(Table::of).toList();
  }

  /**
   * The tables that cannot be written.
   *
   * @deprecated use {@link #readOnlyTables}
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public List<Table> readOnly() {
    return readOnlyTables.stream().map(Table::of).toList();
  }

  private static SortedSet<SqlTable> tables(List<Partition> partitions, Predicate<Partition> test) {
    return sorted(partitions.stream().filter(test).map(Partition::sqlTable));
  }

  private static SortedSet<SqlTable> sorted(Stream<SqlTable> tables) {
    return Collections.unmodifiableSortedSet(new TreeSet<>(tables.toList()));
  }

  private static String userOf(SqlTable table, Row row) {
    if (table.equals(SqlTable.CELLS)) {
      return row.cell(0).substring(row.cell(0).indexOf(':') + 1);
    }
    return row.cell(table.equals(SqlTable.SESSIONS) ? 1 : 0);
  }
}
