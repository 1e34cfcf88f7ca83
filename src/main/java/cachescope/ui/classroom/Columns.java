package cachescope.ui.classroom;

import java.util.Comparator;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.text.Text;
import org.apache.commons.lang3.math.NumberUtils;

/** Adds columns of text to a table. */
final class Columns {
  private Columns() {}

  /** Its cells wrap, so that no note is cut short. */
  static <T> TableColumn<T, String> add(
      TableView<T> table, String title, double share, Function<T, String> text) {
    TableColumn<T, String> column = new TableColumn<>(title);
    column.prefWidthProperty().bind(table.widthProperty().multiply(share));
    column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
    column.setCellFactory(
        it -> {
          TableCell<T, String> cell = new TableCell<>();
          Text words = new Text();
          words.getStyleClass().add("words");
          words.textProperty().bind(cell.itemProperty());
          words.wrappingWidthProperty().bind(column.widthProperty().subtract(20));
          cell.setGraphic(words);
          return cell;
        });
    table.getColumns().add(column);
    return column;
  }

  /** The same, sorted by the number that each cell starts with. */
  static <T> void addNumbers(
      TableView<T> table, String title, double share, Function<T, String> text) {
    add(table, title, share, text)
        .setComparator(
            Comparator.comparingInt(cell -> NumberUtils.toInt(cell.split(" ", 2)[0], -1)));
  }
}
