package cachescope.ui.model;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Backend;
import cachescope.lesson.Course;
import cachescope.lesson.command.View;
import java.util.Optional;

/** All that one workbench held, on its way to another. */
public final class Handover {
  private final Experiments experiments;
  private final Optional<Showing> showing;
  private final Optional<Place> whatIf;
  private final Keepsakes keepsakes;

  /** In the language that is being left. */
  private final String sandboxTitle = tr("Sandbox");

  Handover(
      Experiments experiments,
      Optional<Showing> showing,
      Optional<Place> whatIf,
      Keepsakes keepsakes) {
    this.experiments = experiments;
    this.showing = showing;
    this.whatIf = whatIf;
    this.keepsakes = keepsakes;
  }

  Experiments experiments() {
    return experiments;
  }

  Optional<Showing> showing() {
    return showing;
  }

  Optional<Place> whatIf() {
    return whatIf;
  }

  Keepsakes keepsakes() {
    return keepsakes;
  }

  /** The same in the language in force. A run holds sentences, so whatever shows is run again. */
  Handover translated(Backend on) {
    Optional<Place> origin = whatIf.map(place -> translated(place, Optional.empty(), on));
    experiments.translateSandbox(sandboxTitle);
    origin.ifPresent(
        place -> experiments.translateWhatIf(whatIf.orElseThrow().playback(), place.playback()));
    return new Handover(
        experiments, showing.map(was -> translated(was, origin, on)), origin, keepsakes);
  }

  private Showing translated(Showing was, Optional<Place> origin, Backend on) {
    if (was.mode().isAuthors()) {
      return Showing.lesson(translated(was.lesson().orElseThrow(), was.view(), on), was.view());
    }
    Optional<Place> lesson = origin.filter(it -> was.mode() == Showing.Mode.WHAT_IF);
    Showing end = experiments.latest(was.mode(), lesson, was.view(), on);
    return end.at(end.place().at(was.place().index()), false);
  }

  private static Place translated(Place place, Optional<View> view, Backend on) {
    return place.in(on.play(Course.translated(place.playback().lesson()), true), view);
  }
}
