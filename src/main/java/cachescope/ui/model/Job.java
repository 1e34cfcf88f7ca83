package cachescope.ui.model;

import cachescope.sim.replay.Progress;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;

/**
 * Long work that shows its progress and can be cancelled. Starting anew cancels what is running.
 */
public final class Job {
  private static final double LEAST_ADVANCE = 0.005;

  private final Worker worker;
  private final BooleanProperty running = new SimpleBooleanProperty();
  private final DoubleProperty progress = new SimpleDoubleProperty();
  private AtomicBoolean stop = new AtomicBoolean();

  public Job(Worker worker) {
    this.worker = worker;
  }

  /** Work that was cancelled reports to neither {@code done} nor {@code failed}. */
  public <T> void start(Function<Progress, T> work, Consumer<T> done, Consumer<String> failed) {
    cancel();
    AtomicBoolean own = new AtomicBoolean();
    stop = own;
    progress.set(-1);
    running.set(true);
    worker.submit(
        () -> work.apply(follower(own)),
        result -> end(own, () -> done.accept(result)),
        message -> end(own, () -> failed.accept(message)));
  }

  public void cancel() {
    stop.set(true);
    running.set(false);
  }

  public ReadOnlyBooleanProperty running() {
    return running;
  }

  /** From 0 to 1, or negative until the work has said. */
  public ReadOnlyDoubleProperty progress() {
    return progress;
  }

  private void end(AtomicBoolean own, Runnable report) {
    if (!own.get()) {
      running.set(false);
      report.run();
    }
  }

  private Progress follower(AtomicBoolean own) {
    return new Progress() {
      private double shown;

      @Override
      public void advanced(double fraction) {
        if (Math.abs(fraction - shown) >= LEAST_ADVANCE) {
          shown = fraction;
          worker
              .window()
              .execute(
                  () -> {
                    if (!own.get()) {
                      progress.set(fraction);
                    }
                  });
        }
      }

      @Override
      public boolean cancelled() {
        return own.get();
      }
    };
  }
}
