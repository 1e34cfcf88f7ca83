package cachescope.diagram.narration;

import static java.util.stream.Collectors.joining;

import cachescope.system.model.Column;
import cachescope.system.model.Row;
import cachescope.system.model.SqlTable;
import java.util.List;
import java.util.stream.IntStream;

/** The cells of a row, as people read them. */
public final class Cells {
  private static final int LONGEST_TUPLE = 40;

  private Cells() {}

  /** NULL and the empty string are told apart. In the user system's tables both are blank. */
  public static String text(SqlTable table, Row row, int column) {
    String cell = row.cell(column);
    if (table.isBuiltIn()) {
      return cell;
    }
    Column definition = table.definitions().get(column);
    if (cell.isEmpty() && definition.nullable()) {
      return "NULL";
    }
    String text =
        definition.type() == Column.Type.VARCHAR ? String.valueOf(definition.value(cell)) : cell;
    return text.isBlank() || text.equals("NULL")
        ? "'" + text + "'"
        : text.replaceAll("\\p{Cc}", "·");
  }

  /** The columns in which two versions of a row differ. */
  public static List<Integer> differing(SqlTable table, Row one, Row other) {
    return IntStream.range(0, table.columns().size())
        .filter(column -> !one.cell(column).equals(other.cell(column)))
        .boxed()
        .toList();
  }

  /** "(1, Ada)". */
  public static String tuple(SqlTable table, Row row) {
    String cells =
        IntStream.range(0, table.columns().size())
            .mapToObj(column -> text(table, row, column))
            .filter(cell -> !cell.isEmpty())
            .collect(joining(", "));
    return "(" + Phrases.cut(cells, LONGEST_TUPLE) + ")";
  }
}
