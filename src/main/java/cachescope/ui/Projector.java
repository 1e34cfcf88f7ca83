package cachescope.ui;

import static cachescope.system.model.Messages.tr;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.util.Subscription;

/**
 * Decides where a presentation goes. With one screen, the app's window fills it. With more, the
 * room gets a window of its own on another screen, and the app's window stays the instructor's.
 */
public final class Projector {
  private final Desk desk;
  private final BooleanProperty wanted = new SimpleBooleanProperty(true);
  private final BooleanProperty apart = new SimpleBooleanProperty();
  private final StackPane root = new StackPane();
  private Displays displays = Displays.system();
  private Optional<Stage> own = Optional.empty();
  private Optional<Stage> room = Optional.empty();
  private boolean closed;

  /** The screens and the window outlive a desk, and would hold all of it through these. */
  private Subscription watching;

  Projector(Desk desk) {
    this.desk = desk;
    desk.options().presenting().addListener((property, old, now) -> arrange());
    wanted.addListener((property, old, now) -> arrange());
    watching = displays.watch(this::arrange);
    desk.onClose(
        () -> {
          closed = true;
          watching.unsubscribe();
          room.ifPresent(Stage::hide);
        });
    root.setId("roomWindow");
    root.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.F5) {
            desk.options().presenting().set(false);
          }
        });
  }

  public void use(Displays other) {
    displays = other;
    watching = watching.and(other.watch(this::arrange));
  }

  /** Whether a second screen is used when there is one. */
  public BooleanProperty wanted() {
    return wanted;
  }

  /** Whether the room has its own window now. */
  public ReadOnlyBooleanProperty apart() {
    return apart;
  }

  /** What fills the room's window. */
  public StackPane root() {
    return root;
  }

  /** Gives the room the instructor's screen, and the instructor the room's. */
  public void swap() {
    Stage window = own.orElseThrow();
    Rectangle2D left = screenOf(window);
    Rectangle2D taken = screenOf(room.orElseThrow());
    window.setMaximized(false);
    window.setWidth(Math.min(window.getWidth(), taken.getWidth()));
    window.setHeight(Math.min(window.getHeight(), taken.getHeight()));
    window.setX(taken.getMinX() + (taken.getWidth() - window.getWidth()) / 2);
    window.setY(taken.getMinY() + (taken.getHeight() - window.getHeight()) / 2);
    open(left);
  }

  /** Takes the app's own window. */
  void serve(Stage window) {
    own = Optional.of(window);
    window.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
    watching =
        watching.and(
            window
                .fullScreenProperty()
                .subscribe(
                    (old, now) -> {
                      if (!now && !apart.get()) {
                        desk.options().presenting().set(false);
                      }
                    }));
  }

  private void arrange() {
    if (closed || own.isEmpty()) {
      return;
    }
    Stage window = own.get();
    boolean presenting = desk.options().presenting().get();
    Optional<Rectangle2D> other =
        displays.bounds().stream()
            .filter(it -> presenting && wanted.get() && desk.screen().get() == Screen.WORKSPACE)
            .filter(it -> !it.equals(screenOf(window)))
            .findFirst();
    apart.set(other.isPresent());
    window.setFullScreen(presenting && other.isEmpty());
    other.ifPresentOrElse(this::open, () -> room.ifPresent(Stage::hide));
  }

  private void open(Rectangle2D screen) {
    Stage window = room.orElseGet(this::newRoom);
    room = Optional.of(window);
    // A window that fills a screen cannot be moved to another.
    window.setFullScreen(false);
    window.hide();
    window.setX(screen.getMinX());
    window.setY(screen.getMinY());
    window.setWidth(screen.getWidth());
    window.setHeight(screen.getHeight());
    window.show();
    window.setFullScreen(true);
    own.ifPresent(Stage::requestFocus);
  }

  private Stage newRoom() {
    Stage window = new Stage(StageStyle.UNDECORATED);
    Scene scene = new Scene(root);
    Look.dress(scene, desk.theme());
    window.setScene(scene);
    window.setTitle(tr("CacheScope: the room's screen"));
    window.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
    window.setOnCloseRequest(event -> desk.options().presenting().set(false));
    return window;
  }

  private Rectangle2D screenOf(Stage window) {
    double x = window.getX() + window.getWidth() / 2;
    double y = window.getY() + window.getHeight() / 2;
    List<Rectangle2D> all = displays.bounds();
    return all.stream().filter(it -> it.contains(x, y)).findFirst().orElse(all.get(0));
  }
}
