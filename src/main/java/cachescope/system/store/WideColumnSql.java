package cachescope.system.store;

import cachescope.system.model.ColumnKey;
import cachescope.system.model.SqlTable;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A model of Cassandra's classic layout, kept in one SQL table. A row key names a wide row, and is
 * all that decides its machine. Inside the row, cells are sorted by column key. The value means
 * nothing to the store. So every query needs one row key, and may add a range of column keys.
 */
public final class WideColumnSql {
  private static final String SELECT = "SELECT cell_value, column_key FROM cells WHERE ";
  private static final String ONE_CELL = " FROM cells WHERE row_key = ? AND column_key = ?";

  private WideColumnSql() {}

  /** Replaces any cell that has the same two keys. */
  public static Write insert(String row, ColumnKey column, String value) {
    return new Write(
        Sql.of(
            SqlTable.CELLS,
            "MERGE INTO cells USING (VALUES (CAST(? AS VARCHAR(400)), CAST(? AS VARCHAR(400)),"
                + " CAST(? AS VARCHAR(400)))) AS n (r, c, v) ON row_key = r AND column_key = c WHEN"
                + " MATCHED THEN UPDATE SET cell_value = v WHEN NOT MATCHED THEN INSERT VALUES (r,"
                + " c, v)",
            row,
            column.stored(),
            value),
        cell("SELECT *", row, column));
  }

  public static Write delete(String row, ColumnKey column) {
    return new Write(cell("DELETE", row, column), cell("SELECT *", row, column));
  }

  /** The values and column keys of a row, in order, between two keys that are both included. */
  public static Sql query(String row, Optional<ColumnKey> from, Optional<ColumnKey> to) {
    List<Object> values = new ArrayList<>();
    from.ifPresent(key -> values.add(key.stored()));
    to.ifPresent(key -> values.add(key.end()));
    values.add(row);
    String range =
        (from.isPresent() ? "column_key >= ? AND " : "")
            + (to.isPresent() ? "column_key < ? AND " : "");
    return new Sql(
        SqlTable.CELLS, SELECT + range + "row_key = ? ORDER BY column_key", List.copyOf(values));
  }

  private static Sql cell(String verb, String row, ColumnKey column) {
    return Sql.of(SqlTable.CELLS, verb + ONE_CELL, row, column.stored());
  }
}
