package cachescope.ui.shell;

import cachescope.ui.control.Controls;
import cachescope.ui.model.Shelf;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;

/** A shelf's name at the side of the library, with how many of its lessons are understood. */
final class ShelfLink extends StackPane {
  private final Shelf shelf;
  private final Button name;
  private final Label count = new Label();

  ShelfLink(String title, Shelf shelf, Consumer<Shelf> turnTo) {
    this.shelf = shelf;
    name = Controls.button(title, () -> turnTo.accept(shelf), "place", "counted");
    name.setWrapText(true);
    name.setMinHeight(USE_PREF_SIZE);
    count.getStyleClass().addAll("count", "muted", "small");
    count.setMouseTransparent(true);
    setAlignment(Pos.CENTER_RIGHT);
    getChildren().addAll(name, count);
  }

  Shelf shelf() {
    return shelf;
  }

  @SuppressWarnings("ReferenceEquality") // Its books are not worth comparing.
  void markIf(Shelf chosen) {
    Controls.mark(name, "chosen", chosen == shelf);
  }

  void count(long understood) {
    count.setText(understood + " / " + shelf.books().size());
  }
}
