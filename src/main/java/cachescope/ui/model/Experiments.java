package cachescope.ui.model;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Backend;
import cachescope.lesson.Prefix;
import cachescope.lesson.command.View;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The sandbox, and the what-if of the open lesson. Each outlives a visit to something else. Only
 * the worker's thread touches them.
 */
final class Experiments {
  private static final List<String> FIRST_LINES =
      List.of("use capacity 8", "given user 1 Ada", "given user 2 Linus");

  /** More new stops than this are not played one by one. */
  private static final int MOST_PLAYED = 24;

  private final Map<Showing.Mode, Experiment> kept = new EnumMap<>(Showing.Mode.class);

  /** The sandbox as it was left. At first it has two users to try things on. */
  Showing sandbox(Backend backend) {
    kept.computeIfAbsent(
        Showing.Mode.SANDBOX, mode -> new Experiment(tr("Sandbox"), FIRST_LINES, "", backend));
    return latest(Showing.Mode.SANDBOX, Optional.empty(), Optional.empty(), backend);
  }

  /** Puts the sandbox back at its beginning, as a branch that undo can leave. */
  Showing clearSandbox(Backend backend) {
    get(Showing.Mode.SANDBOX).branch(FIRST_LINES, "");
    return sandbox(backend);
  }

  /** Runs commands from where {@code now} stands. */
  Showing run(Showing now, String text, Backend backend) {
    Place from = now.head();
    if (now.mode() != Showing.Mode.LESSON && from.atEnd()) {
      get(now.mode()).sandbox().run(text);
    } else {
      branch(now, Prefix.upTo(from.playback(), from.stop()), text, backend);
    }
    return from(
        latest(now.experimentMode(), now.lesson(), Optional.empty(), backend), from.stepsMade());
  }

  /** Runs commands after {@code setup} alone, and shows them from the first. */
  Showing play(Showing now, List<String> setup, List<String> moves, Backend backend) {
    branch(now, setup, String.join("\n", moves), backend);
    Showing end = latest(now.experimentMode(), now.lesson(), Optional.empty(), backend);
    Place last = end.place();
    int page = last.stop().page();
    return end.at(
        last.at((int) last.tour().stops().stream().filter(stop -> stop.page() < page).count()),
        true);
  }

  Showing undo(Showing now, Backend backend) {
    get(now.mode()).undo();
    return latest(now.mode(), now.lesson(), now.view(), backend);
  }

  /** The end of an experiment. */
  Showing latest(Showing.Mode mode, Optional<Place> lesson, Optional<View> view, Backend backend) {
    Place end = Place.start(get(mode).playback(backend), view).end();
    return new Showing(mode, end, lesson, view, get(mode).canUndo(), false);
  }

  void close() {
    kept.values().forEach(Experiment::close);
    kept.clear();
  }

  Experiment get(Showing.Mode mode) {
    return Objects.requireNonNull(kept.get(mode));
  }

  private static Showing from(Showing end, int stepsBefore) {
    Place first = end.place().after(stepsBefore);
    return first.lastIndex() - first.index() > MOST_PLAYED ? end : end.at(first, true);
  }

  private void branch(Showing now, List<String> start, String text, Backend backend) {
    if (now.mode() == Showing.Mode.LESSON) {
      Experiment fresh = new Experiment(tr("{0}: what if", now.title()), start, text, backend);
      Optional.ofNullable(kept.put(Showing.Mode.WHAT_IF, fresh)).ifPresent(Experiment::close);
    } else {
      get(now.mode()).branch(start, text);
    }
  }
}
