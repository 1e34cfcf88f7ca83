package cachescope.ui.storage;

import cachescope.lesson.command.Words;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Workbench;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.Node;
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
        commands + Words.line("sql", query.getText().strip().replaceAll("[\\t\\r\\n]\\s*", " ")),
        () -> Controls.present(refusal, false),
        message -> {
          refusal.setText(message);
          Controls.present(refusal, true);
        });
  }

  /** Each example's button holds its query as its user data. */
  @FXML
  private void example(ActionEvent event) {
    query.setText((String) ((Node) event.getSource()).getUserData());
    ask();
  }

  @FXML
  private void populate() {
    askAfter("given users 200 following 5\n");
  }
}
