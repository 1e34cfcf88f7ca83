package cachescope.ui.sandbox;

import static cachescope.ui.control.Forms.typed;

import cachescope.lesson.command.Words;
import cachescope.ui.Desk;
import cachescope.ui.control.Forms;
import cachescope.ui.model.Workbench;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;

/** Small forms for the user system's requests. */
public final class RequestsController {
  private final Workbench workbench;

  @FXML private CheckBox paused;
  @FXML private TextField username;
  @FXML private TextField password;
  @FXML private TextField user;
  @FXML private TextField value;
  @FXML private TextField from;
  @FXML private TextField to;

  public RequestsController(Desk desk) {
    this.workbench = desk.workbench();
  }

  /** Each button holds its command's word as its user data. */
  @FXML
  private void withPassword(ActionEvent event) {
    send(Forms.data(event), typed(username), password.getText());
  }

  @FXML
  private void fromBrowser(ActionEvent event) {
    send(Forms.data(event), typed(username));
  }

  @FXML
  private void read() {
    send("get-user", typed(user));
  }

  @FXML
  private void edit(ActionEvent event) {
    send("set-user", typed(user), Forms.data(event), value.getText());
  }

  @FXML
  private void relate(ActionEvent event) {
    send(Forms.data(event), typed(from), typed(to));
  }

  @FXML
  private void list(ActionEvent event) {
    send(Forms.data(event), typed(from));
  }

  private void send(String... words) {
    workbench.run(
        (paused.isSelected() ? "start " + freeName(words[0]) + ": " : "") + Words.line(words));
  }

  /** R for a read and W for a write, with a number if that is taken. */
  private String freeName(String command) {
    String letter =
        Set.of("get-user", "whoami", "followers", "following", "friends").contains(command)
            ? "R"
            : "W";
    return freeName(workbench, letter);
  }

  static String freeName(Workbench workbench, String letter) {
    Set<String> taken =
        workbench.place().stream()
            .flatMap(
                place ->
                    place.at(place.lastIndex()).playback().trace().extent().requests().stream())
            .collect(Collectors.toSet());
    return Stream.iterate(1, number -> number + 1)
        .map(number -> number == 1 ? letter : letter + number)
        .filter(name -> !taken.contains(name))
        .findFirst()
        .orElseThrow();
  }
}
