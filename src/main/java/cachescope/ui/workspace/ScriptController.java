package cachescope.ui.workspace;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.command.CodeBlock;
import cachescope.ui.Desk;
import cachescope.ui.code.CodeListing;
import cachescope.ui.control.Controls;
import cachescope.ui.model.PageContent;
import cachescope.ui.model.Showing;
import cachescope.ui.model.Workbench;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The commands of the page that is running, with the current one and each expectation marked. An
 * author's are folded away until they are asked for, but for a claim that has failed.
 */
public final class ScriptController {
  private final Workbench workbench;
  private final BooleanProperty unfolded;

  private final ObjectProperty<Optional<Label>> current =
      new SimpleObjectProperty<>(Optional.empty());

  @FXML private Label scriptTitle;
  @FXML private VBox lines;

  public ScriptController(Desk desk) {
    this.workbench = desk.workbench();
    this.unfolded = desk.options().commands();
  }

  @FXML
  private void initialize() {
    workbench.watch(this::show);
    unfolded.addListener((property, old, now) -> workbench.showing().get().ifPresent(this::show));
  }

  /** The row of the command that made the step on the stage. */
  ObservableValue<Optional<Label>> current() {
    return current;
  }

  private void show(Showing now) {
    PageContent content = PageContent.of(now.place());
    boolean authors = now.mode().isAuthors();
    boolean all = !authors || unfolded.get();
    int row = 0;
    if (all && content.linesBefore() > 0) {
      put(row++, tr("+ {0} earlier", content.linesBefore()), PageContent.Status.AHEAD);
    }
    for (PageContent.Line line : content.lines()) {
      Optional<CodeBlock> code = CodeBlock.of(line.text());
      if (code.isPresent()) {
        // A lesson's code stands in its prose.
        if (now.mode() != Showing.Mode.LESSON) {
          put(row++, code.get());
        }
        continue;
      }
      if (!all && line.status() != PageContent.Status.FAILED) {
        continue;
      }
      String mark =
          switch (line.status()) {
            case HELD -> "✓ ";
            case FAILED -> "✗ ";
            case CURRENT -> "▶ ";
            case DONE, AHEAD -> "  ";
          };
      String detail = line.detail().isEmpty() ? "" : "\n  " + tr("but {0}", line.detail());
      put(
          row++,
          mark + StringUtils.abbreviate(line.text().replace("\n", "\n  "), "…", 400) + detail,
          line.status());
    }
    lines.getChildren().remove(row, lines.getChildren().size());
    Controls.present(scriptTitle, all && row > 0);
    current.set(
        lines.getChildren().stream()
            .filter(label -> label.getStyleClass().contains("current"))
            .map(Label.class::cast)
            .findFirst());
  }

  private void put(int row, CodeBlock code) {
    if (!(at(row) instanceof CodeListing listing && listing.block().equals(code))) {
      replace(row, new CodeListing(code));
    }
  }

  private @Nullable Node at(int row) {
    return row < lines.getChildren().size() ? lines.getChildren().get(row) : null;
  }

  private void replace(int row, Node node) {
    if (row < lines.getChildren().size()) {
      lines.getChildren().set(row, node);
    } else {
      lines.getChildren().add(node);
    }
  }

  /** A step changes few rows, and only those are styled and painted again. */
  private void put(int row, String text, PageContent.Status status) {
    if (!(at(row) instanceof Label)) {
      replace(row, Controls.label("", "line"));
    }
    Label label = (Label) lines.getChildren().get(row);
    label.setText(text);
    List<String> styles = List.of("label", "line", status.name().toLowerCase(Locale.ROOT));
    if (!label.getStyleClass().equals(styles)) {
      label.getStyleClass().setAll(styles);
    }
  }
}
