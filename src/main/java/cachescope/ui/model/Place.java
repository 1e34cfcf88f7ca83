package cachescope.ui.model;

import cachescope.diagram.Storyboard;
import cachescope.lesson.Backend;
import cachescope.lesson.Playback;
import cachescope.lesson.Stop;
import cachescope.lesson.Tour;
import cachescope.lesson.Verdict;
import cachescope.lesson.command.View;
import cachescope.sim.trace.State;
import java.util.Optional;

/** A stop of a tour. */
public record Place(Storyboard board, int index) {
  static Place start(Playback playback, Optional<View> view) {
    return new Place(new Storyboard(new Tour(playback, view)), 0);
  }

  public Tour tour() {
    return board.tour();
  }

  public Playback playback() {
    return tour().playback();
  }

  public Stop stop() {
    return tour().stops().get(index);
  }

  public View view() {
    return tour().viewAt(stop());
  }

  public int lastIndex() {
    return tour().stops().size() - 1;
  }

  public boolean atEnd() {
    return index == lastIndex();
  }

  /** Whether the stop before is on the same page. A new page is read from its top. */
  public boolean isPastTopOfPage() {
    return index > 0 && at(index - 1).stop().page() == stop().page();
  }

  public State state() {
    return board.stateAt(index);
  }

  /** The stop with this index, or the nearest that there is. */
  public Place at(int wanted) {
    return new Place(board, Math.max(0, Math.min(lastIndex(), wanted)));
  }

  Place end() {
    return at(lastIndex());
  }

  /** How many steps the lesson's own run has made. */
  int stepsMade() {
    return playback().trace().stepsAt(stop().main().position());
  }

  /** The first stop after this many steps, or the end if there are no more. */
  Place after(int steps) {
    return at(
        tour().firstWhere(stop -> playback().trace().stepsAt(stop.main().position()) > steps));
  }

  /** The same stop of its lesson, which is run again if the backend has another engine. */
  Place on(Backend backend, Optional<View> view) {
    Playback old = playback();
    return in(
        old.trace().engine() == backend.engine() ? old : backend.play(old.lesson(), true), view);
  }

  /** The same stop, with a view or a check that no other stop has. */
  Place showing(View view, Optional<Verdict> check) {
    Tour.Aside aside = new Tour.Aside(stop().ordinal(), view, check);
    return new Place(
        new Storyboard(new Tour(playback(), tour().chosen(), Optional.of(aside))), index);
  }

  /** The same stop in another view, or in another run of the same lesson. */
  Place in(Playback playback, Optional<View> view) {
    Place start = start(playback, view);
    return start.at(start.tour().indexOf(stop().ordinal()));
  }
}
