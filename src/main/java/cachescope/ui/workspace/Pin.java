package cachescope.ui.workspace;

import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableBooleanValue;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.transform.Transform;

/**
 * Repeats a row at the foot of a scroll pane while the row is below the fold. Scrolling to the row
 * instead would take away the prose and the question above it.
 */
final class Pin {
  private Pin() {}

  /** A click on {@code copy} scrolls to the row. */
  static void keep(
      ObservableValue<Optional<Label>> row,
      ObservableBooleanValue wanted,
      ScrollPane pane,
      Label copy) {
    ObservableValue<Label> label = row.map(it -> it.orElse(null));
    ObservableValue<Transform> place = label.flatMap(Node::localToSceneTransformProperty);
    copy.textProperty()
        .bind(
            label
                .flatMap(Label::textProperty)
                .map(text -> text.lines().findFirst().orElse(""))
                .orElse(""));
    copy.maxWidthProperty().bind(pane.viewportBoundsProperty().map(Bounds::getWidth));
    copy.visibleProperty()
        .bind(
            Bindings.createBooleanBinding(
                () ->
                    wanted.get()
                        && place.getValue() != null
                        && overhang(label.getValue(), pane) > 1,
                wanted,
                place,
                label.flatMap(Label::heightProperty),
                pane.heightProperty()));
    copy.setOnMouseClicked(
        event -> {
          double hidden =
              pane.getContent().getLayoutBounds().getHeight()
                  - pane.getViewportBounds().getHeight();
          double by = overhang(label.getValue(), pane) + pane.getHeight() / 2;
          pane.setVvalue(Math.min(1, pane.getVvalue() + by / hidden));
        });
  }

  /** How far the row reaches below the pane. */
  private static double overhang(Node row, ScrollPane pane) {
    return pane.sceneToLocal(row.localToScene(row.getLayoutBounds())).getMaxY() - pane.getHeight();
  }
}
