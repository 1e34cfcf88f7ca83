package cachescope.ui.storage;

import static cachescope.ui.control.Forms.typed;

import cachescope.lesson.command.Words;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.control.Forms;
import cachescope.ui.model.Workbench;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * The SQL console's input. A refusal is shown under it, and leaves the query there to be mended.
 */
public final class QueryController {
  private final Workbench workbench;

  @FXML private TextArea query;
  @FXML private Label refusal;

  public QueryController(Desk desk) {
    workbench = desk.workbench();
  }

  @FXML
  private void initialize() {
    Controls.present(refusal, false);
    query.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER && event.isShortcutDown()) {
            event.consume();
            ask();
          }
        });
  }

  @FXML
  private void ask() {
    askAfter("");
  }

  private void askAfter(String commands) {
    workbench.run(
        commands + Words.line("sql", typed(query).replaceAll("[\\t\\r\\n]\\s*", " ")),
        () -> Controls.present(refusal, false),
        message -> Controls.say(refusal, message));
  }

  /** Each example's button holds its query as its user data. */
  @FXML
  private void example(ActionEvent event) {
    query.setText(Forms.data(event));
    ask();
  }

  @FXML
  private void populate() {
    askAfter("given users 200 following 5\n");
  }
}
