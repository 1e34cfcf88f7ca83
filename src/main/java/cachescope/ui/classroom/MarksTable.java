package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.exercise.Marked;
import cachescope.ui.control.Controls;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.text.Text;
import org.apache.commons.lang3.math.NumberUtils;

/** A row for each file that was handed in. */
public final class MarksTable extends TableView<Marked> {
  private List<String> parts = List.of();

  public MarksTable() {
    column(tr("Student"), 0.14, Marked::student);
    column(tr("Score"), 0.08, MarksTable::score)
        .setComparator(
            Comparator.comparingInt(text -> NumberUtils.toInt(text.split(" ", 2)[0], -1)));
    column(tr("Parts"), 0.2, this::ticks);
    column(tr("Status"), 0.12, row -> row.status().title());
    column(tr("File"), 0.15, Marked::file);
    column(tr("Note"), 0.29, Marked::note);
    setPlaceholder(Controls.label(tr("The marks will be here."), "muted"));
  }

  /** {@code names} are those of the assignment's parts, in the order of each row's marks. */
  void show(List<String> names, List<Marked> rows) {
    parts = names;
    getItems().setAll(rows);
  }

  private static String score(Marked row) {
    return row.marks().isEmpty() ? "" : row.score() + " / " + row.marks().size();
  }

  /** A mark a part, with a space before each new exercise. */
  private String ticks(Marked row) {
    return IntStream.range(0, Math.min(parts.size(), row.marks().size()))
        .mapToObj(i -> (parts.get(i).endsWith("a") ? " " : "") + (row.marks().get(i) ? "✓" : "✗"))
        .collect(Collectors.joining())
        .strip();
  }

  /** Its cells wrap, so that no note is cut short. */
  private TableColumn<Marked, String> column(
      String title, double share, Function<Marked, String> text) {
    TableColumn<Marked, String> column = new TableColumn<>(title);
    column.prefWidthProperty().bind(widthProperty().multiply(share));
    column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
    column.setCellFactory(
        it -> {
          TableCell<Marked, String> cell = new TableCell<>();
          Text words = new Text();
          words.getStyleClass().add("words");
          words.textProperty().bind(cell.itemProperty());
          words.wrappingWidthProperty().bind(column.widthProperty().subtract(20));
          cell.setGraphic(words);
          return cell;
        });
    getColumns().add(column);
    return column;
  }
}
