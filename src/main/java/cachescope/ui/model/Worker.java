package cachescope.ui.model;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.InputException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;

/** Runs jobs one after another off the window's thread, and hands their results back to it. */
public final class Worker {
  private final Executor background;
  private final Executor window;
  private final IntegerProperty pending = new SimpleIntegerProperty();

  public Worker(Executor background, Executor window) {
    this.background = background;
    this.window = window;
  }

  /** With a thread of its own, which ends when it is idle and does not keep the app alive. */
  @SuppressWarnings("ThreadPriorityCheck") // Only speed depends on it.
  public static Worker named(String name, Executor window) {
    ThreadFactory threads =
        job -> {
          Thread thread = new Thread(job, name);
          thread.setDaemon(true);
          // Where the cores are too few for all, the window's thread goes first. Java on Linux
          // ignores priorities.
          thread.setPriority(Thread.MIN_PRIORITY);
          return thread;
        };
    return new Worker(
        new ThreadPoolExecutor(0, 1, 30, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), threads),
        window);
  }

  /** Calls exactly one of {@code done} and {@code failed}, on the window's thread. */
  public <T> void submit(Supplier<T> job, Consumer<T> done, Consumer<String> failed) {
    pending.set(pending.get() + 1);
    background.execute(
        () -> {
          Runnable outcome = outcome(job, done, failed);
          window.execute(
              () -> {
                try {
                  outcome.run();
                } finally {
                  pending.set(pending.get() - 1);
                }
              });
        });
  }

  /** How many jobs have not reported back. */
  public ReadOnlyIntegerProperty pending() {
    return pending;
  }

  Executor background() {
    return background;
  }

  public Executor window() {
    return window;
  }

  private static <T> Runnable outcome(Supplier<T> job, Consumer<T> done, Consumer<String> failed) {
    try {
      T result = job.get();
      return () -> done.accept(result);
    } catch (InputException e) {
      return () -> failed.accept(e.getMessage());
    } catch (OutOfMemoryError e) {
      return () ->
          failed.accept(
              tr(
                  "That needs more memory than Java was given. Try less, or start it with a larger"
                      + " -Xmx."));
    } catch (CancellationException e) {
      return () -> failed.accept(tr("Cancelled."));
    } catch (RuntimeException | StackOverflowError e) {
      System.getLogger(Worker.class.getName()).log(System.Logger.Level.ERROR, "A job failed", e);
      return () -> failed.accept(tr("CacheScope itself has a fault here: {0}", e));
    }
  }
}
