package cachescope.ui.stage;

import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.ui.control.Controls;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** What the mouse does on the stage: hotspots, their menus, and the whole of a shortened text. */
final class Pointer {
  private final StageView stage;
  private final Tooltip tooltip = new Tooltip();
  private final ContextMenu menu = new ContextMenu();
  private Consumer<String> handler = command -> {};

  private Predicate<Rect> picker = part -> false;

  Pointer(StageView stage) {
    this.stage = stage;
    tooltip.setWrapText(true);
    tooltip.setMaxWidth(720);
    stage.setOnMouseMoved(this::hover);
    stage.setOnMouseExited(event -> tooltip.hide());
    stage.setOnMousePressed(
        event -> {
          menu.hide();
          tooltip.hide();
          stage.requestFocus();
        });
    stage.setOnMouseClicked(this::click);
  }

  void onCommand(Consumer<String> next) {
    handler = next;
  }

  void onPick(Predicate<Rect> next) {
    picker = next;
  }

  void listCommands() {
    offer(
        stage.drawing().hotspots().stream()
            .flatMap(spot -> Stream.concat(spot.click().stream(), spot.menu().stream()))
            .distinct()
            .toList(),
        stage.localToScreen(stage.getWidth() / 3, 0));
  }

  private void hover(MouseEvent event) {
    Point point = stage.toDrawing(event.getX(), event.getY());
    stage.setCursor(stage.drawing().hotspotAt(point).isPresent() ? Cursor.HAND : Cursor.DEFAULT);
    stage.drawing().labels().stream()
        .filter(label -> label.area().contains(point) && !label.whole().equals(label.text()))
        .findFirst()
        .ifPresentOrElse(
            label -> {
              tooltip.setText(label.whole());
              tooltip.show(stage, event.getScreenX() + 12, event.getScreenY() + 16);
            },
            tooltip::hide);
  }

  private void click(MouseEvent event) {
    Point point = stage.toDrawing(event.getX(), event.getY());
    if (event.getButton() == MouseButton.PRIMARY
        && stage
            .drawing()
            .partAt(point)
            .or(() -> stage.drawing().regionAt(point))
            .filter(picker)
            .isPresent()) {
      return;
    }
    stage
        .drawing()
        .hotspotAt(point)
        .ifPresent(
            spot -> {
              if (event.getButton() == MouseButton.PRIMARY && spot.click().isPresent()) {
                handler.accept(spot.click().get());
              } else if (!spot.menu().isEmpty()) {
                offer(spot.menu(), new Point2D(event.getScreenX(), event.getScreenY()));
              }
            });
  }

  private void offer(List<String> commands, Point2D at) {
    menu.getItems()
        .setAll(
            commands.stream()
                .map(command -> Controls.item(command, () -> handler.accept(command)))
                .toList());
    menu.show(stage, at.getX(), at.getY());
  }
}
