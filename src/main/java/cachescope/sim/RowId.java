package cachescope.sim;

import cachescope.sim.trace.Change;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import cachescope.system.model.Table;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import cachescope.system.store.Schema;

/** A row's place, and the statements that put any table's row back as it was read. */
public record RowId(SqlTable sqlTable, Row key) {
  /**
   * For one of the user system's tables.
   *
   * @deprecated pass a {@link SqlTable}
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public RowId(Table table, Row key) {
    this(table.sqlTable(), key);
  }

  public static RowId of(Change.InTable change) {
    return new RowId(change.sqlTable(), change.sqlTable().keyOf(change.row()));
  }

  /** Selects the row or, if the key has only its first cells, all the rows that start so. */
  public Sql select() {
    return delete().row();
  }

  public Write delete() {
    return Schema.delete(sqlTable, key);
  }

  public Write insert(Row row) {
    return Schema.insert(sqlTable, row);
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
}
