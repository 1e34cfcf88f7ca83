package cachescope.ui.control;

import cachescope.ui.Desk;
import cachescope.ui.model.Showing;
import java.util.function.Consumer;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;

/** What the forms in the sidebar share. */
public final class Forms {
  private Forms() {}

  public static String typed(TextInputControl field) {
    return field.getText().strip();
  }

  /** The {@code userData} of the button that was pressed, which lets buttons share a handler. */
  public static String data(ActionEvent event) {
    return (String) ((Node) event.getSource()).getUserData();
  }

  /**
   * Runs a command that changes a setting. One that is refused must not stay showing, so {@code
   * show} is then given what is still in force.
   */
  public static void change(Desk desk, String line, Runnable done, Consumer<Showing> show) {
    desk.workbench()
        .run(
            line,
            done,
            message -> {
              desk.refuse(message);
              desk.workbench().showing().get().ifPresent(show);
            });
  }
}
