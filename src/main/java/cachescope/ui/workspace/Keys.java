package cachescope.ui.workspace;

import cachescope.lesson.command.View;
import cachescope.ui.model.Workbench;
import cachescope.ui.stage.StageView;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Control;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The workspace's keys. They work wherever the focus is, unless that control needs them itself. */
final class Keys implements EventHandler<KeyEvent> {
  private static final double PAN = 0.2;

  private final Workbench workbench;
  private final StageView stage;
  private final Presenter presenter;
  private final TransportController transport;
  private final Runnable passOverTry;
  private final Runnable toConsole;

  Keys(
      Workbench workbench,
      StageView stage,
      Presenter presenter,
      TransportController transport,
      Runnable passOverTry,
      Runnable toConsole) {
    this.passOverTry = passOverTry;
    this.workbench = workbench;
    this.stage = stage;
    this.presenter = presenter;
    this.transport = transport;
    this.toConsole = toConsole;
  }

  @Override
  public void handle(KeyEvent event) {
    if (event.getTarget() instanceof Node node && isInCode(node)) {
      return;
    }
    Optional<Runnable> action =
        event.getEventType() == KeyEvent.KEY_PRESSED
            ? pressed(event)
            : event.getEventType() == KeyEvent.KEY_TYPED ? typed(event) : Optional.empty();
    action
        .filter(it -> !event.isConsumed())
        .ifPresent(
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
    if (event.isShiftDown() && event.getCode().isArrowKey()) {
      return when(
          !editing,
          () ->
              stage
                  .lens()
                  .pan(
                      along(event, KeyCode.LEFT, KeyCode.RIGHT),
                      along(event, KeyCode.UP, KeyCode.DOWN)));
    }
    return switch (event.getCode()) {
      // A clicker sends these, and must work whatever has the focus.
      case PAGE_DOWN -> Optional.of(() -> transport.step(1));
      case PAGE_UP -> Optional.of(() -> transport.step(-1));
      case RIGHT -> when(!editing, () -> transport.step(1));
      case LEFT -> when(!editing, () -> transport.step(-1));
      case DOWN ->
          when(
              presenter.isOn() && (!(target instanceof Control) || target instanceof ButtonBase),
              passOverTry);
      case HOME -> when(!editing, () -> transport.go(0));
      case END -> when(!editing, () -> transport.go(Integer.MAX_VALUE));
      case SPACE ->
          when(!(target instanceof Control) || target instanceof ScrollPane, transport::togglePlay);
      case ESCAPE -> when(!(target instanceof TextInputControl), presenter::escape);
      default -> Optional.empty();
    };
  }

  private Optional<Runnable> typed(KeyEvent event) {
    if (event.getTarget() instanceof TextInputControl
        || event.getTarget() instanceof Spinner<?>
        || event.isShortcutDown()) {
      return Optional.empty();
    }
    return switch (event.getCharacter().toLowerCase(Locale.ROOT)) {
      case "/" -> Optional.of(toConsole);
      case "+", "=" -> Optional.of(() -> stage.lens().magnify(Presenter.ZOOM));
      case "-" -> Optional.of(() -> stage.lens().magnify(1 / Presenter.ZOOM));
      case "0" -> Optional.of(stage.lens()::reset);
      case "s" -> Optional.of(presenter::lightNext);
      case "p" -> Optional.of(() -> presenter.pageShown().set(!presenter.pageShown().get()));
      case "m" -> Optional.of(stage::listCommands);
      case "v" -> workbench.place().map(place -> () -> workbench.choose(after(place.view())));
      default -> card(event.getCharacter());
    };
  }

  private Optional<Runnable> card(String digit) {
    return stage.drawing().commandOf(digit).map(command -> () -> workbench.run(command));
  }

  /** A sheet of code needs every key. */
  private static boolean isInCode(Node node) {
    return "codeSheet".equals(node.getId())
        || (node.getParent() != null && isInCode(node.getParent()));
  }

  private static View after(View view) {
    List<View> all = List.of(View.values());
    return all.get((all.indexOf(view) + 1) % all.size());
  }

  private static double along(KeyEvent event, KeyCode less, KeyCode more) {
    return event.getCode() == less ? -PAN : event.getCode() == more ? PAN : 0;
  }

  private static Optional<Runnable> when(boolean applies, Runnable action) {
    return applies ? Optional.of(action) : Optional.empty();
  }
}
