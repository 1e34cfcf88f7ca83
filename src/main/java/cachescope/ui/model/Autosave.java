package cachescope.ui.model;

import static java.util.Objects.requireNonNull;

import cachescope.lesson.Backend;
import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.LessonParser;
import cachescope.lesson.Sandbox;
import cachescope.lesson.exercise.Logbook;
import cachescope.system.model.InputException;
import cachescope.ui.keep.Drawer;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BooleanSupplier;

/**
 * Keeps the experiments in a drawer as they change, and makes them again from there. Only the
 * worker's thread touches it.
 */
final class Autosave {
  /** Where an experiment is kept, what it took over from, and how it stood when last seen. */
  private record Slot(UUID id, Optional<Logbook.Bookmark> from, Experiment.Version seen) {}

  private final Optional<Drawer<Trial>> drawer;
  private final Map<Showing.Mode, Slot> slots = new EnumMap<>(Showing.Mode.class);

  Autosave(Optional<Drawer<Trial>> drawer) {
    this.drawer = drawer;
  }

  /** A new experiment takes the file of the one that it replaces, as it takes its place. */
  void begin(Showing.Mode mode, Optional<Place> lesson) {
    Slot old = slots.get(mode);
    Optional<Logbook.Bookmark> from =
        lesson.flatMap(
            place ->
                Shelf.idOf(place.playback().lesson())
                    .map(id -> new Logbook.Bookmark(id, place.stop().bookmark())));
    slots.put(
        mode, new Slot(old == null ? UUID.randomUUID() : old.id(), from, Experiment.Version.NONE));
  }

  /** Saves an experiment if it has changed. A blank one is not worth offering back. */
  void follow(Showing.Mode mode, Experiment experiment, BooleanSupplier blank) {
    Slot slot = requireNonNull(slots.get(mode));
    if (slot.seen().equals(experiment.version())) {
      return;
    }
    slots.put(mode, new Slot(slot.id(), slot.from(), experiment.version()));
    if (blank.getAsBoolean()) {
      forget(mode);
    } else {
      Lesson lesson = experiment.sandbox().lesson();
      Trial trial = new Trial(mode, lesson.title(), slot.from(), () -> Sandbox.markdownOf(lesson));
      drawer.ifPresent(it -> it.put(slot.id(), trial));
    }
  }

  /** Until it changes again, the experiment needs no keeping. */
  void forget(Showing.Mode mode) {
    drawer.ifPresent(it -> it.remove(requireNonNull(slots.get(mode)).id()));
  }

  /** Runs a kept experiment again. If that fails, its file stays on offer. */
  Experiment replay(Drawer.Piece<Trial> piece, Backend backend) {
    String file = drawer.map(it -> it.file(piece.id()).toString()).orElse(Sandbox.FILE);
    Lesson lesson =
        LessonParser.parseRecord(file, piece.work().title(), piece.work().markdown().get());
    return new Experiment(Sandbox.resume(lesson, backend), backend);
  }

  /** A restored experiment goes on in its own file, and the one that it displaces is offered. */
  void adopt(Showing.Mode mode, Drawer.Piece<Trial> piece, Experiment experiment) {
    Slot old = slots.put(mode, new Slot(piece.id(), piece.work().from(), experiment.version()));
    drawer.ifPresent(
        it -> {
          it.use(piece.id());
          if (old != null && !old.id().equals(piece.id())) {
            it.putAside(old.id());
          }
        });
  }

  /** The place that a kept what-if took over from, if that lesson still opens. */
  static Optional<Place> origin(Trial trial, Backend backend) {
    try {
      return trial
          .from()
          .filter(from -> trial.mode() == Showing.Mode.WHAT_IF)
          .map(
              from -> {
                Place start =
                    Place.start(
                        backend.play(Course.open(Path.of(from.lesson())), true), Optional.empty());
                return start.at(start.tour().indexOfBookmark(from.stop()));
              });
    } catch (InputException | InvalidPathException gone) {
      return Optional.empty();
    }
  }
}
