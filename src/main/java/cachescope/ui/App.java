package cachescope.ui;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Backend;
import cachescope.system.model.AppData;
import cachescope.system.model.Lang;
import cachescope.ui.stage.Fonts;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import javafx.util.Duration;

/** Opens the window. */
public final class App {
  private static final double LEAST_WIDTH = 1000;
  private static final double LEAST_HEIGHT = 600;

  private App() {}

  /**
   * Returns when the window has been closed.
   *
   * @param paths lessons or folders to open at once
   * @param lang the language to speak, in place of the one last chosen or the system's
   */
  public static void run(Backend backend, List<Path> paths, Optional<Lang> lang)
      throws InterruptedException {
    CompletableFuture<Void> closed = new CompletableFuture<>();
    Gate gate = new Gate();
    SystemChooser chooser = new SystemChooser();
    // JavaFX starts on one core. On another, the first lesson runs or the library is read.
    CompletableFuture<Desk> prepared =
        CompletableFuture.supplyAsync(
            () -> {
              Desk desk = new Desk(backend, chooser, AppData.folder(), gate);
              speak(lang.or(desk.options().lang()::get));
              desk.use(Browser.system());
              desk.start(paths);
              return desk;
            });
    Toolkit.start(
        () ->
            attempt(
                closed,
                () -> {
                  Fonts.loadAhead();
                  Stage stage = new Stage();
                  chooser.standOver(stage);
                  stage.setOnHidden(event -> closed.complete(null));
                  Desk desk = prepared.join();
                  gate.open(Platform::runLater);
                  open(stage, desk);
                }));
    try {
      closed.get();
    } catch (ExecutionException e) {
      throw (RuntimeException) e.getCause();
    } finally {
      Toolkit.stop();
    }
  }

  private static void open(Stage stage, Desk desk) {
    Thread.currentThread()
        .setUncaughtExceptionHandler(
            (thread, e) ->
                ((Desk) stage.getUserData())
                    .refuse(tr("CacheScope itself has a fault here: {0}", e)));
    stage.setUserData(desk);
    Rectangle2D room = javafx.stage.Screen.getPrimary().getVisualBounds();
    double width = Math.min(room.getWidth(), Math.max(1366, room.getWidth() * 0.85));
    double height = Math.min(room.getHeight() - 32, Math.max(768, room.getHeight() * 0.85));
    show(stage, desk, width, height);
    stage.setMinWidth(Math.min(LEAST_WIDTH, width));
    stage.setMinHeight(Math.min(LEAST_HEIGHT, height));
    insistOnSize(stage, width, height);
    desk.worker("icon").submit(() -> new Image("/icon.png"), stage.getIcons()::add, desk::refuse);
    desk.workbench().watch(new Heap());
  }

  private static void attempt(CompletableFuture<Void> closed, Runnable action) {
    try {
      action.run();
    } catch (RuntimeException e) {
      closed.completeExceptionally(e);
    }
  }

  /** Fills a stage with the app, and shows it. */
  public static void show(Stage stage, Desk desk, double width, double height) {
    Look.choose(desk.theme().get());
    Parent root = desk.load("main");
    Fonts.load();
    Scene scene = new Scene(root, width, height);
    Look.dress(scene, desk.theme());
    stage.setScene(scene);
    stage.setTitle("CacheScope");
    desk.workbench().watch(now -> stage.setTitle(now.title() + " - CacheScope"));
    desk.projector().serve(stage);
    stage.setUserData(desk);
    stage.setOnHiding(event -> desk.close());
    desk.options().lang().addListener(property -> refurnish(stage, desk));
    stage.show();
  }

  /** Every text is read once, when its node is made, so another language takes a new desk. */
  private static void refurnish(Stage stage, Desk old) {
    old.workbench()
        .leave(
            held -> {
              Screen screen = old.screen().get();

              speak(old.options().lang().get());
              Desk desk = old.successor();
              desk.workbench().watch(new Heap());
              desk.workbench().resume(held, () -> desk.screen().set(screen));
              show(stage, desk, stage.getScene().getWidth(), stage.getScene().getHeight());
            });
  }

  /** Under some X11 window managers, such as Openbox, the size asked for at first is lost. */
  private static void insistOnSize(Stage stage, double width, double height) {
    PauseTransition mapped = new PauseTransition(Duration.millis(500));
    mapped.setOnFinished(
        event -> {
          if (stage.getWidth() <= LEAST_WIDTH && stage.getWidth() < width) {
            stage.setWidth(width);
            stage.setHeight(height);
            stage.centerOnScreen();
          }
        });
    mapped.play();
  }

  private static void speak(Optional<Lang> chosen) {
    Lang.use(chosen.orElse(Lang.of(Locale.getDefault())));
  }
}
