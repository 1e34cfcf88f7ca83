package cachescope.ui.workspace;

import cachescope.ui.model.Workbench;
import cachescope.ui.stage.StageView;
import java.util.Optional;
import javafx.event.EventHandler;
import javafx.scene.control.Control;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The workspace's keys. They work wherever the focus is, unless that control needs them itself. */
final class Keys implements EventHandler<KeyEvent> {
  private final Workbench workbench;
  private final StageView stage;
  private final TransportController transport;
  private final ConsoleController console;

  Keys(
      Workbench workbench,
      StageView stage,
      TransportController transport,
      ConsoleController console) {
    this.workbench = workbench;
    this.stage = stage;
    this.transport = transport;
    this.console = console;
  }

  @Override
  public void handle(KeyEvent event) {
    Optional<Runnable> action =
        event.getEventType() == KeyEvent.KEY_PRESSED
            ? pressed(event)
            : event.getEventType() == KeyEvent.KEY_TYPED ? typed(event) : Optional.empty();
    action.ifPresent(
        it -> {
          event.consume();
          it.run();
        });
  }

  private Optional<Runnable> pressed(KeyEvent event) {
    Object target = event.getTarget();
    boolean editing =
        target instanceof TextInputControl field
            ? !field.getText().isEmpty()
            : target instanceof Slider || target instanceof Spinner<?>;
    if (event.isShortcutDown()) {
      return when(event.getCode() == KeyCode.Z && !editing, workbench::undo);
    }
    return switch (event.getCode()) {
      // A clicker sends these, and must work whatever has the focus.
      case PAGE_DOWN -> Optional.of(() -> transport.step(1));
      case PAGE_UP -> Optional.of(() -> transport.step(-1));
      case RIGHT -> when(!editing, () -> transport.step(1));
      case LEFT -> when(!editing, () -> transport.step(-1));
      case HOME -> when(!editing, () -> transport.go(0));
      case END -> when(!editing, () -> transport.go(Integer.MAX_VALUE));
      case SPACE ->
          when(!(target instanceof Control) || target instanceof ScrollPane, transport::togglePlay);
      default -> Optional.empty();
    };
  }

  private Optional<Runnable> typed(KeyEvent event) {
    if (event.getTarget() instanceof TextInputControl
        || event.getTarget() instanceof Spinner<?>
        || event.isShortcutDown()) {
      return Optional.empty();
    }
    if (event.getCharacter().equals("/")) {
      return Optional.of(console::focus);
    }
    return stage.drawing().hotspots().stream()
        .filter(
            spot ->
                spot.number().stream()
                    .anyMatch(number -> String.valueOf(number).equals(event.getCharacter())))
        .flatMap(spot -> spot.click().stream())
        .findFirst()
        .map(command -> () -> workbench.run(command));
  }

  private static Optional<Runnable> when(boolean applies, Runnable action) {
    return applies ? Optional.of(action) : Optional.empty();
  }
}
