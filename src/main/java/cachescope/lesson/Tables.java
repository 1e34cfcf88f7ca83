package cachescope.lesson;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.InputException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.Node;

/** Turns Markdown's tables into a page's. */
final class Tables {
  private static final int MOST_COLUMNS = 20;
  private static final int MOST_ROWS = 200;

  private Tables() {}

  static Block.Table of(TableBlock table) {
    List<Node> rows = children(table).flatMap(Tables::children).toList();
    List<Block.Table.Align> columns =
        children(rows.get(0)).map(cell -> align((TableCell) cell)).toList();
    if (columns.size() > MOST_COLUMNS || rows.size() - 1 > MOST_ROWS) {
      throw new InputException(
          tr(
              "this table passes the limit of {0} columns and {1} rows. Split it.",
              MOST_COLUMNS, MOST_ROWS));
    }
    return new Block.Table(
        columns, rows.stream().map(row -> cells(row, row.equals(rows.get(0)))).toList());
  }

  private static List<Block.Paragraph> cells(Node row, boolean header) {
    return children(row).map(cell -> new Block.Paragraph(Spans.of(cell, header), 0, "")).toList();
  }

  private static Block.Table.Align align(TableCell cell) {
    return cell.getAlignment() == null
        ? Block.Table.Align.LEFT
        : Block.Table.Align.valueOf(cell.getAlignment().name());
  }

  private static Stream<Node> children(Node parent) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
  }
}
