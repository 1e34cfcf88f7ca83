package cachescope.ui.workspace;

import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Showing;
import cachescope.ui.model.Workbench;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;

/** Tells the room of a what-if, in the corner of the stage, and leads back to the lesson. */
public final class RibbonController {
  private final Workbench workbench;
  private final BooleanProperty wanted = new SimpleBooleanProperty();

  @FXML private Node ribbon;

  public RibbonController(Desk desk) {
    this.workbench = desk.workbench();
  }

  @FXML
  private void initialize() {
    workbench.watch(this::show);
    wanted.addListener((property, old, now) -> workbench.showing().get().ifPresent(this::show));
  }

  /** Whether it is to show when it has something to tell. */
  BooleanProperty wanted() {
    return wanted;
  }

  @FXML
  private void returnToLesson() {
    workbench.returnToLesson();
  }

  private void show(Showing now) {
    Controls.present(
        ribbon, wanted.get() && now.mode() == Showing.Mode.WHAT_IF && now.lesson().isPresent());
  }
}
