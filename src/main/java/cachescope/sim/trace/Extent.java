package cachescope.sim.trace;

import cachescope.system.model.SqlTable;
import cachescope.system.model.Table;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/**
 * The most that a trace ever holds, so that a picture can make room from the start.
 *
 * @param tableRows the most rows of each table that is used at all
 * @param requests the names of the requests, in order of appearance
 */
public record Extent(
    boolean usesCache,
    int entries,
    SortedMap<SqlTable, Integer> tableRows,
    int browsers,
    List<String> requests) {
  /**
   * For the user system's tables.
   *
   * @deprecated pass a sorted map of {@link SqlTable}s
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public Extent(
      boolean usesCache,
      int entries,
      Map<Table, Integer> rows,
      int browsers,
      List<String> requests) {
    this(usesCache, entries, Table.bySqlTable(rows), browsers, requests);
  }

  /**
   * Of the user system's tables only.
   *
   * @deprecated use {@link #tableRows}
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public Map<Table, Integer> rows() {
    return Table.byConstant(tableRows);
  }
}
