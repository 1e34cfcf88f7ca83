package cachescope.ui.classroom;

import cachescope.diagram.drawing.Point;
import cachescope.diagram.practice.Placing;
import cachescope.ui.Desk;
import cachescope.ui.stage.StageView;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;

/** The picture of an exercise, on which keys are put in their places by mouse or by keyboard. */
final class PlacingView {
  private static final Duration MOVE = Duration.millis(250);

  private final Desk desk;
  private final Placing placing;
  private final StageView stage = new StageView();
  private boolean carrying;

  PlacingView(Desk desk, Placing placing) {
    this.desk = desk;
    this.placing = placing;
    stage.themeProperty().bind(desk.theme());
    stage.addEventHandler(MouseEvent.MOUSE_PRESSED, this::pickUp);
    stage.addEventHandler(MouseEvent.MOUSE_DRAGGED, this::carry);
    stage.addEventHandler(MouseEvent.MOUSE_RELEASED, this::drop);
    stage.setOnMouseMoved(this::hover);
    stage.setOnKeyPressed(this::press);
    draw(Optional.empty(), Duration.ZERO);
  }

  Node picture() {
    return stage;
  }

  void type(String character) {
    placing.type(character);
    move();
  }

  void takeBack() {
    placing.takeBack();
    move();
  }

  private void press(KeyEvent event) {
    switch (event.getCode()) {
      case UP -> placing.holdNext(-1);
      case DOWN -> placing.holdNext(1);
      case BACK_SPACE -> placing.takeBack();
      default -> {
        return;
      }
    }
    event.consume();
    move();
  }

  private void hover(MouseEvent event) {
    Point point = point(event);
    stage.setCursor(
        placing.layout().keyAt(point).isPresent()
            ? Cursor.OPEN_HAND
            : placing.layout().placeAt(point).isPresent() ? Cursor.HAND : Cursor.DEFAULT);
  }

  private void pickUp(MouseEvent event) {
    Optional<Integer> key = placing.layout().keyAt(point(event));
    carrying = key.isPresent();
    key.ifPresent(placing::hold);
    draw(Optional.empty(), Duration.ZERO);
  }

  private void carry(MouseEvent event) {
    if (carrying) {
      draw(Optional.of(point(event)), Duration.ZERO);
    }
  }

  /** A click on a place does as a drop there does. */
  private void drop(MouseEvent event) {
    if (event.getButton() == MouseButton.PRIMARY) {
      placing.layout().placeAt(point(event)).ifPresent(placing::put);
    }
    carrying = false;
    move();
  }

  private Point point(MouseEvent event) {
    return stage.toDrawing(event.getX(), event.getY());
  }

  private void move() {
    draw(Optional.empty(), desk.options().reducedMotion().get() ? Duration.ZERO : MOVE);
  }

  private void draw(Optional<Point> pointer, Duration time) {
    stage.show((width, height, measure) -> placing.draw(width, height, measure, pointer), time);
  }
}
