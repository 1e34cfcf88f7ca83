package cachescope.system.store;

import cachescope.system.model.SqlTable;
import cachescope.system.model.Table;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import java.util.List;

/** The statements on a table of two user ids: follows, and both layouts of friends. */
public record PairSql(SqlTable sqlTable) {
  /**
   * For one of the user system's tables.
   *
   * @deprecated pass a {@link SqlTable}
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public PairSql(Table table) {
    this(table.sqlTable());
  }

  /**
   * Fails for a lesson's own table.
   *
   * @deprecated use {@link #sqlTable}
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public Table table() {
    return Table.of(sqlTable);
  }

  public Write insert(long left, long right) {
    return write("INSERT INTO %1$s VALUES (?, ?)", left, right);
  }

  public Write delete(long left, long right) {
    return write("DELETE FROM %1$s WHERE %2$s = ? AND %3$s = ?", left, right);
  }

  /** The ids in the right column beside this one in the left. */
  public Sql rightOf(long left) {
    return sql("SELECT %3$s FROM %1$s WHERE %2$s = ?", left);
  }

  /** The ids in the left column beside this one in the right. */
  public Sql leftOf(long right) {
    return sql("SELECT %2$s FROM %1$s WHERE %3$s = ?", right);
  }

  private Write write(String template, long left, long right) {
    return new Write(
        sql(template, left, right),
        sql("SELECT * FROM %1$s WHERE %2$s = ? AND %3$s = ?", left, right));
  }

  private Sql sql(String template, Object... ids) {
    List<String> columns = sqlTable.columns();
    return Sql.of(
        sqlTable, template.formatted(sqlTable.sqlName(), columns.get(0), columns.get(1)), ids);
  }
}
