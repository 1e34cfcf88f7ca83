package cachescope.ui.keep;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.export.Output;
import cachescope.system.model.InputException;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.stage.WindowEvent;
import org.apache.commons.io.FilenameUtils;

/** Stands between a request to close the window and the loss of work that could not be saved. */
public final class ClosingController {
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT)
          .withZone(ZoneId.systemDefault());

  private final Desk desk;
  private final Saver saver;

  @FXML private Pane closing;
  @FXML private Pane dialog;
  @FXML private Label unsavedWork;
  @FXML private Label unsavedCause;
  @FXML private Button rescue;

  public ClosingController(Desk desk) {
    this.desk = desk;
    this.saver = desk.stores().data().saver();
  }

  @FXML
  private void initialize() {
    Controls.present(closing, false);
    Controls.present(dialog, false);
    Controls.holdBack(dialog);
    closing
        .sceneProperty()
        .flatMap(Scene::windowProperty)
        .addListener(
            (property, old, window) ->
                Optional.ofNullable(window).ifPresent(it -> it.setOnCloseRequest(this::ask)));
  }

  private void ask(WindowEvent request) {
    List<Saver.Copy> unsaved = saver.flush();
    if (!unsaved.isEmpty()) {
      request.consume();
      unsavedWork.setText(unsaved.stream().map(Saver.Copy::name).collect(Collectors.joining("\n")));
      unsavedCause.setText(tr("It could not be written to {0}.", desk.dataFolder()));
      Controls.present(closing, true);
      Controls.present(dialog, true);
      rescue.requestFocus();
    }
  }

  @FXML
  private void rescue() {
    Optional<Path> chosen = desk.chooser().folder(tr("Choose where to save the work"));
    if (chosen.isEmpty()) {
      return;
    }
    Path folder = chosen.get().resolve("cachescope-" + WHEN.format(Instant.now()));
    try {
      for (Saver.Copy copy : saver.flush()) {
        Path file = folder.resolve(FilenameUtils.getName(copy.name()));
        for (int n = 2; Files.exists(file); n++) {
          file = folder.resolve(n + "-" + FilenameUtils.getName(copy.name()));
        }
        Output.write(file, copy.text().get().getBytes(UTF_8));
      }
      closeAnyway();
    } catch (InputException e) {
      unsavedCause.setText(e.getMessage());
    }
  }

  @FXML
  private void closeAnyway() {
    closing.getScene().getWindow().hide();
  }

  @FXML
  private void stay() {
    Controls.present(closing, false);
  }
}
