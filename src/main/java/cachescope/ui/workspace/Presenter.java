package cachescope.ui.workspace;

import cachescope.diagram.drawing.Rect;
import cachescope.ui.stage.StageView;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** What an instructor does to the stage in front of a class: zoom, spotlight, the whole screen. */
final class Presenter {
  static final double ZOOM = 1.25;

  private final StageView stage;
  private final BooleanProperty presenting;
  private final BooleanProperty pageShown = new SimpleBooleanProperty();

  Presenter(StageView stage, BooleanProperty presenting) {
    this.stage = stage;
    this.presenting = presenting;
    presenting.addListener(
        (property, old, now) -> {
          stage.lens().reset();
          stage.requestFocus();
        });
    stage.setOnScroll(
        event -> {
          if (presenting.get() || event.isShortcutDown()) {
            stage
                .lens()
                .magnify(
                    Math.pow(ZOOM, event.getDeltaY() / Math.max(1, event.getMultiplierY())),
                    stage.toDrawing(event.getX(), event.getY()));
          }
        });
  }

  boolean isOn() {
    return presenting.get();
  }

  /** Takes a click on the stage for the spotlight, while presenting. */
  boolean pick(Rect part) {
    if (presenting.get()) {
      stage.lens().light(part, stage.drawing().captions());
    }
    return presenting.get();
  }

  /** The parts take turns from the top down, and after the last the light is out. */
  void lightNext() {
    List<Rect> parts = stage.drawing().parts();
    int next = stage.lens().spot().map(parts::indexOf).orElse(-1) + 1;
    if (next < parts.size()) {
      stage.lens().light(parts.get(next), stage.drawing().captions());
    } else {
      stage.lens().darken();
    }
  }

  void escape() {
    if (stage.lens().zoom() > 1 || stage.lens().spot().isPresent()) {
      stage.lens().reset();
    } else {
      presenting.set(false);
    }
  }

  /** Whether the page stands beside the stage while presenting. */
  BooleanProperty pageShown() {
    return pageShown;
  }
}
