package cachescope.ui.load;

import static cachescope.system.model.Messages.tr;

import cachescope.live.load.Knobs;
import cachescope.live.load.LoadRun;
import cachescope.live.load.Recording;
import cachescope.live.load.Rig;
import cachescope.live.load.Sample;
import cachescope.system.model.InputException;
import cachescope.ui.model.Worker;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/**
 * Starts, steers and stops load runs on a worker, and keeps what the charts show. All of its
 * methods are for the window's thread.
 */
final class LoadModel {
  /** After a stall the timer fires twice at once, and so brief a sample would be mostly noise. */
  private static final double SHORTEST_SAMPLE_SECONDS = 0.25;

  private final Worker worker;
  private final Consumer<String> failed;
  private final ObjectProperty<Knobs> knobs;
  private final ObjectProperty<Recording> recording;
  private final BooleanProperty running = new SimpleBooleanProperty();
  private Session session = new Session();

  /** One press of Start. Its lock lets the window's closing wait for a run that is being set up. */
  private static final class Session {
    private volatile Optional<LoadRun> run = Optional.empty();
    private boolean over;

    synchronized boolean open(Rig rig, Knobs knobs) {
      if (!over) {
        run = Optional.of(LoadRun.start(rig, knobs));
      }
      return !over;
    }

    synchronized boolean close() {
      over = true;
      run.ifPresent(LoadRun::close);
      run = Optional.empty();
      return true;
    }
  }

  private final Set<Session> unclosed = new HashSet<>();

  LoadModel(Rig rig, Knobs first, Worker worker, Consumer<String> failed) {
    this.worker = worker;
    this.failed = failed;
    knobs = new SimpleObjectProperty<>(first);
    recording = new SimpleObjectProperty<>(Recording.of(rig, first));
  }

  /** As the user has set them. The recording has those that were in force. */
  ReadOnlyObjectProperty<Knobs> knobs() {
    return knobs;
  }

  ReadOnlyObjectProperty<Recording> recording() {
    return recording;
  }

  ReadOnlyBooleanProperty running() {
    return running;
  }

  void start(Rig rig) {
    stop();
    Session own = new Session();
    Knobs first = knobs.get();
    session = own;
    unclosed.add(own);
    recording.set(Recording.of(rig, first));
    running.set(true);
    worker.submit(() -> own.open(rig, first), opened -> {}, message -> fail(own, message));
  }

  /** The charts stay as they are. */
  void stop() {
    Session own = session;
    running.set(false);
    worker.submit(own::close, closed -> unclosed.remove(own), failed);
  }

  /** Stops, and waits: the program is about to end, and must not leave keys on a server. */
  void close() {
    running.set(false);
    unclosed.forEach(Session::close);
  }

  void turn(UnaryOperator<Knobs> change) {
    Knobs next = change.apply(knobs.get());
    knobs.set(next);
    steer(run -> run.set(next), (before, second) -> before.turned(second, next));
  }

  void emptyCache() {
    steer(LoadRun::emptyCache, Recording::emptied);
  }

  void sample() {
    if (running.get()) {
      try {
        double last = recording.get().latest().map(Sample::to).orElse(0.0);
        session
            .run
            .filter(run -> run.seconds() - last >= SHORTEST_SAMPLE_SECONDS)
            .ifPresent(run -> recording.set(recording.get().with(run.sample())));
      } catch (InputException | IllegalStateException e) {
        fail(session, String.valueOf(e.getMessage()));
      }
    }
  }

  /** The change is marked at the moment when it took effect. */
  private void steer(Consumer<LoadRun> change, BiFunction<Recording, Double, Recording> mark) {
    Session own = session;
    if (running.get()) {
      worker.submit(
          () -> {
            own.run.ifPresent(change);
            return own.run.map(LoadRun::seconds);
          },
          second ->
              second
                  .filter(it -> isLive(own))
                  .ifPresent(it -> recording.set(mark.apply(recording.get(), it))),
          message -> fail(own, message));
    }
  }

  private boolean isLive(Session own) {
    return running.get() && own.equals(session);
  }

  private void fail(Session own, String message) {
    if (isLive(own)) {
      stop();
      failed.accept(tr("The load has stopped: {0}", message));
    }
  }
}
