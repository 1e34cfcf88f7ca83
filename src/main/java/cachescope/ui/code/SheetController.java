package cachescope.ui.code;

import cachescope.ui.Desk;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;

/** Lays a sheet of code over the stage. Each is made when it is first opened. */
public final class SheetController {
  private final Desk desk;
  private final Map<String, Parent> made = new HashMap<>();

  @FXML private StackPane codeSheet;

  public SheetController(Desk desk) {
    this.desk = desk;
  }

  @FXML
  private void initialize() {
    ObjectProperty<Coding.Sheet> sheet = desk.coding().sheet();
    sheet.addListener((property, old, now) -> show(now));
    // A step that is taken from outside the sheet is meant to be seen.
    desk.workbench()
        .watch(now -> sheet.set(codeSheet.isFocusWithin() ? sheet.get() : Coding.Sheet.NONE));
    codeSheet.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE
              && !pane().filter(SourcePane::isSuggesting).isPresent()) {
            sheet.set(Coding.Sheet.NONE);
            event.consume();
          }
        });
  }

  private void show(Coding.Sheet sheet) {
    boolean focused = codeSheet.isFocusWithin();
    List<String> files =
        switch (sheet) {
          case NONE -> List.of();
          case FIX -> List.of("fix");
          case SCRATCH -> List.of("scratch");
        };
    codeSheet
        .getChildren()
        .setAll(files.stream().map(it -> made.computeIfAbsent(it, desk::load)).toList());
    codeSheet.setVisible(!files.isEmpty());
    pane().ifPresent(it -> it.source().area().requestFocus());
    if (files.isEmpty() && focused) {
      codeSheet.getParent().lookup(".stage").requestFocus();
    }
  }

  private Optional<SourcePane> pane() {
    return Optional.ofNullable(codeSheet.lookup("SourcePane")).map(SourcePane.class::cast);
  }
}
