package cachescope.ui.keep;

import static cachescope.system.model.Messages.tr;

import cachescope.ui.control.Controls;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** A bar for each thing that went wrong in the data folder, until the user closes it. */
final class WarningBars {
  private final DataFolder data;
  private final Pane bars;
  private Optional<String> closedTrouble = Optional.empty();

  WarningBars(DataFolder data, Pane bars) {
    this.data = data;
    this.bars = bars;
  }

  /** Trouble with saving that was closed shows again once it has ended and come back. */
  void show() {
    Optional<String> trouble = data.saver().trouble().get();
    closedTrouble = closedTrouble.filter(it -> trouble.isPresent());
    Stream<String> open = trouble.filter(it -> !trouble.equals(closedTrouble)).stream();
    bars.getChildren()
        .setAll(Stream.concat(data.warnings().stream(), open).distinct().map(this::bar).toList());
  }

  private Node bar(String warning) {
    Label text = Controls.label(warning, "warning");
    text.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(text, Priority.ALWAYS);
    Button button = Controls.button(tr("Close"), () -> close(warning));
    button.setMinWidth(Region.USE_PREF_SIZE);
    HBox bar = new HBox(text, button);
    bar.getStyleClass().addAll("row", "kept-bar", "kept-warning");
    return bar;
  }

  private void close(String warning) {
    if (data.saver().trouble().get().equals(Optional.of(warning))) {
      closedTrouble = Optional.of(warning);
    }
    data.warnings().remove(warning);
    show();
  }
}
