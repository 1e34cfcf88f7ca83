package cachescope.ui.model;

import cachescope.lesson.Verdict;
import cachescope.lesson.command.View;
import java.util.Optional;

/**
 * What the workspace holds: a lesson, one of its tries, a what-if that took over, or the sandbox.
 *
 * @param lesson the place in the lesson, which a what-if returns to
 * @param view the view that the user has put in the place of the lesson's own
 * @param catchingUp whether the stops from here on were just made, and are playing by themselves
 */
public record Showing(
    Mode mode,
    Place place,
    Optional<Place> lesson,
    Optional<View> view,
    boolean canUndo,
    boolean catchingUp) {
  /** Whose commands are on the stage. */
  public enum Mode {
    LESSON,
    WHAT_IF,
    SANDBOX,
    TRY;

    /** Whether they are an author's, which a command of the user's branches from. */
    public boolean isAuthors() {
      return this == LESSON || this == TRY;
    }
  }

  static Showing lesson(Place place, Optional<View> view) {
    return new Showing(Mode.LESSON, place, Optional.of(place), view, false, false);
  }

  public String title() {
    return lesson.orElse(place).playback().lesson().title();
  }

  Showing at(Place other, boolean playing) {
    return mode == Mode.LESSON
        ? lesson(other, view)
        : new Showing(mode, other, lesson, view, canUndo, playing && !other.atEnd());
  }

  /** A longer run of the same experiment, which is followed only by one who was at the end. */
  Showing grownTo(Showing grown) {
    return head().atEnd() ? grown : grown.at(grown.place().at(place.index()), false);
  }

  Showing in(Optional<View> other) {
    return new Showing(mode, place, lesson, other, canUndo, false)
        .at(place.in(place.playback(), other), catchingUp);
  }

  /** As {@link Workbench#choose}. */
  Showing choosing(View wanted, Optional<Verdict> check) {
    if (wanted == View.SCHEDULES) {
      return at(place.showing(wanted, check), false);
    }
    Showing next = in(Optional.of(wanted).filter(it -> it != place.stop().view()));
    return place.stop().isCheck()
        ? next.at(next.place.showing(wanted, Optional.empty()), false)
        : next;
  }

  /** Where a new command goes. Steps that are only waiting to be played have been made. */
  Place head() {
    return catchingUp ? place.end() : place;
  }

  /** The mode that running a command leads to. */
  Mode experimentMode() {
    return mode == Mode.SANDBOX ? Mode.SANDBOX : Mode.WHAT_IF;
  }
}
