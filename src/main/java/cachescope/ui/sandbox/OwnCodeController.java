package cachescope.ui.sandbox;

import cachescope.system.python.Definition;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.control.Forms;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The way to write code, and a form that calls its defs as requests or as rules. */
public final class OwnCodeController {
  private final Desk desk;

  @FXML private VBox calling;
  @FXML private ComboBox<Definition> function;
  @FXML private TextField arguments;

  public OwnCodeController(Desk desk) {
    this.desk = desk;
  }

  @FXML
  private void initialize() {
    Controls.offer(function, List.of(), Definition::toString, this::prompt);
    desk.workbench().watch(now -> show(desk.coding().program(now.place()).definitions()));
  }

  @FXML
  private void write() {
    desk.coding().write(Optional.empty());
  }

  @FXML
  private void run() {
    desk.workbench().run(call());
  }

  @FXML
  private void start() {
    String letter =
        function.getValue().name().toUpperCase(Locale.ROOT).replaceAll("[^A-Z]", "") + "R";
    desk.workbench()
        .run(
            "start "
                + RequestsController.freeName(desk.workbench(), letter.substring(0, 1))
                + ": "
                + call());
  }

  @FXML
  private void check() {
    desk.workbench().run("check " + call());
  }

  private String call() {
    return function.getValue().name() + "(" + Forms.typed(arguments) + ")";
  }

  private void show(List<Definition> definitions) {
    Controls.present(calling, !definitions.isEmpty());
    if (!definitions.isEmpty()) {
      Optional<String> chosen = Optional.ofNullable(function.getValue()).map(Definition::name);
      Definition same =
          definitions.stream()
              .filter(it -> chosen.equals(Optional.of(it.name())))
              .findFirst()
              .orElse(definitions.get(0));
      Controls.select(function, definitions, same);
      prompt(same);
    }
  }

  private void prompt(Definition chosen) {
    arguments.setDisable(chosen.parameters().isEmpty());
    if (chosen.parameters().isEmpty()) {
      arguments.clear();
    }
  }
}
