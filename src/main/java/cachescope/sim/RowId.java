package cachescope.sim;

import cachescope.sim.trace.Change;
import cachescope.system.model.Row;
import cachescope.system.model.Table;
import cachescope.system.model.Timestamps;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** A row's place, and the statements that put any table's row back as it was read. */
public record RowId(Table table, Row key) {
  /** The columns in which an empty cell stands for NULL. */
  private static final Set<String> NULLABLE = Set.of("username", "password_hash");

  public static RowId of(Change.InTable change) {
    return new RowId(change.table(), change.table().keyOf(change.row()));
  }

  /** Selects the row or, if the key has only its first cells, all the rows that start so. */
  public Sql select() {
    return delete().row();
  }

  public Write delete() {
    List<String> tests = new ArrayList<>();
    List<Object> values = new ArrayList<>();
    List<String> columns = table.columns();
    for (int index = 0; index < key.cells().size(); index++) {
      tests.add(columns.get(index) + " = ?");
      values.add(typed(columns.get(index), key.cell(index)));
    }
    String where = " FROM " + table.sqlName() + " WHERE " + String.join(" AND ", tests);
    return new Write(
        new Sql(table, "DELETE" + where, values), new Sql(table, "SELECT *" + where, values));
  }

  public Write insert(Row row) {
    StringJoiner text = new StringJoiner(", ", "INSERT INTO " + table.sqlName() + " VALUES (", ")");
    List<Object> values = new ArrayList<>();
    List<String> columns = table.columns();
    for (int index = 0; index < columns.size(); index++) {
      if (row.cell(index).isEmpty() && NULLABLE.contains(columns.get(index))) {
        text.add("NULL");
      } else {
        text.add("?");
        values.add(typed(columns.get(index), row.cell(index)));
      }
    }
    return new Write(new Sql(table, text.toString(), values), delete().row());
  }

  private static Object typed(String column, String cell) {
    if (column.equals("id") || column.endsWith("_id")) {
      return Long.valueOf(cell);
    }
    return column.endsWith("_at") ? Timestamps.parse(cell).orElseThrow() : cell;
  }
}
