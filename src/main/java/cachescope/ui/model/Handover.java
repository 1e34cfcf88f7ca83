package cachescope.ui.model;

import cachescope.lesson.Backend;
import cachescope.lesson.Course;
import cachescope.lesson.command.View;
import java.util.Optional;

/** All that one workbench held, on its way to another. */
public final class Handover {
  private final Experiments experiments;
  private final Optional<Showing> showing;
  private final Optional<Place> whatIf;

  Handover(Experiments experiments, Optional<Showing> showing, Optional<Place> whatIf) {
    this.experiments = experiments;
    this.showing = showing;
    this.whatIf = whatIf;
  }

  Experiments experiments() {
    return experiments;
  }

  Optional<Place> whatIf() {
    return whatIf;
  }

  /** What was showing, with its lesson run again in the language in force. */
  Optional<Showing> translated(Backend on) {
    return showing.map(
        was -> {
          Optional<View> view = was.view().filter(it -> was.mode() == Showing.Mode.LESSON);
          Optional<Place> lesson =
              was.lesson()
                  .map(
                      place ->
                          place.in(
                              on.play(Course.translated(place.playback().lesson()), true), view));
          return was.mode() == Showing.Mode.LESSON
              ? Showing.lesson(lesson.orElseThrow(), view)
              : new Showing(was.mode(), was.place(), lesson, was.view(), was.canUndo(), false);
        });
  }
}
