package cachescope.ui.code;

import cachescope.ui.model.Worker;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs one job at a time, and of those that were asked for meanwhile only the last. */
public final class Latest {
  private final Worker worker;
  private final Consumer<String> failed;
  private Optional<Runnable> next = Optional.empty();
  private boolean busy;

  public Latest(Worker worker, Consumer<String> failed) {
    this.worker = worker;
    this.failed = failed;
  }

  /** A result that a later job has outdated is dropped. */
  public <T> void run(Supplier<T> job, Consumer<T> done) {
    Runnable start =
        () ->
            worker.submit(
                job,
                result -> finish(() -> done.accept(result)),
                message -> finish(() -> failed.accept(message)));
    if (busy) {
      next = Optional.of(start);
    } else {
      busy = true;
      start.run();
    }
  }

  private void finish(Runnable report) {
    Runnable step = next.orElse(report);
    busy = next.isPresent();
    next = Optional.empty();
    step.run();
  }
}
