package cachescope.ui.shell;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.apache.commons.lang3.SystemUtils;

/** The list of keys, over everything else. */
public final class KeysController {
  private static final List<List<String>> KEYS =
      List.of(
          List.of("→  PageDown", msg("Next step")),
          List.of("←  PageUp", msg("Back a step")),
          List.of("Home  End", msg("The first step, the last")),
          List.of("Space", msg("Play or pause")),
          List.of("1 … 9", msg("Run the next operation of that card")),
          List.of("M", msg("List what can be done to the things on the stage")),
          List.of("V", msg("The next view")),
          List.of("/", msg("Type a command")),
          List.of("Tab  Enter", msg("Go to the next control, and use it")),
          List.of("Ctrl+Z", msg("Take the last command back")),
          List.of("F5", msg("Present on the whole screen")),
          List.of("P", msg("Show or hide the page while presenting")),
          List.of("↓", msg("Pass over a try while presenting")),
          List.of("+  -  0", msg("Zoom in, out, and back")),
          List.of("Shift+←↑↓→", msg("Move a zoomed stage")),
          List.of("S", msg("Put the spotlight on the next part")),
          List.of("Esc", msg("End the spotlight and the zoom, then the presentation")),
          List.of("Ctrl+L  Ctrl+O", msg("The library; open a lesson")),
          List.of("Ctrl+E", msg("Save this step as a picture; with Shift, all steps")),
          List.of("Ctrl+Shift+C", msg("Copy this step as a picture")),
          List.of("?", msg("This list")));

  @FXML private GridPane keyList;

  public KeysController(Desk desk) {}

  @FXML
  private void initialize() {
    int rows = (KEYS.size() + 1) / 2;
    for (int i = 0; i < KEYS.size(); i++) {
      Label keys =
          Controls.label(
              KEYS.get(i).get(0).replace("Ctrl", SystemUtils.IS_OS_MAC ? "⌘" : "Ctrl"), "usage");
      keys.setMinWidth(Region.USE_PREF_SIZE);
      keyList.addRow(i % rows, keys, Controls.label(tr(KEYS.get(i).get(1))));
    }
  }
}
