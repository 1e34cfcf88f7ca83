package cachescope.packaging;

import cachescope.cli.Main;
import cachescope.ui.Desk;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Window;

/** Opens the app in this process as a user does, and drives it from another thread. */
public final class Remote {
  private static final int POLL_MILLIS = 10;

  private final Desk desk;

  private Remote(Desk desk) {
    this.desk = desk;
  }

  /** Starts the app, and waits for its first screen. */
  public static Remote start(String... args) throws InterruptedException {
    new Thread(() -> Main.main(args)).start();
    while (Window.getWindows().isEmpty()) {
      Thread.sleep(POLL_MILLIS);
    }
    Remote remote = new Remote(ask(() -> (Desk) Window.getWindows().get(0).getUserData()));
    remote.act(desk -> {});
    return remote;
  }

  public Desk desk() {
    return desk;
  }

  /** Opens a shipped lesson, and goes through it so many stops at a time. */
  public void walk(String lesson, int stride) throws InterruptedException {
    act(it -> it.open(List.of(Path.of(lesson))));
    while (!ask(() -> desk.workbench().place().orElseThrow().atEnd())) {
      act(it -> it.workbench().move(stride));
    }
  }

  /** Returns when the action's work is done, and has been laid out. */
  public void act(Consumer<Desk> action) throws InterruptedException {
    Platform.runLater(() -> action.accept(desk));
    while (!ask(desk::idle)) {
      Thread.sleep(POLL_MILLIS);
    }
    CountDownLatch pulsed = new CountDownLatch(1);
    Runnable listener = pulsed::countDown;
    Scene scene = ask(() -> Window.getWindows().get(0).getScene());
    Platform.runLater(
        () -> {
          scene.addPostLayoutPulseListener(listener);
          Platform.requestNextPulse();
        });
    pulsed.await();
    Platform.runLater(() -> scene.removePostLayoutPulseListener(listener));
  }

  /** Closes the window as a user does, upon which the app ends this process. */
  public void close() {
    Platform.runLater(() -> Window.getWindows().get(0).hide());
  }

  /** Answers on the window's thread. */
  public static <T> T ask(Supplier<T> question) {
    return CompletableFuture.supplyAsync(question, Platform::runLater).join();
  }
}
