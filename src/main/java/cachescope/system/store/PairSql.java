package cachescope.system.store;

import cachescope.system.model.Table;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import java.util.List;

/** The statements on a table of two user ids: follows, and both layouts of friends. */
public record PairSql(Table table) {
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
    List<String> columns = table.columns();
    return Sql.of(table, template.formatted(table.sqlName(), columns.get(0), columns.get(1)), ids);
  }
}
