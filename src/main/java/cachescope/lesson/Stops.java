package cachescope.lesson;

import cachescope.lesson.Stop.Mark;
import cachescope.lesson.command.Asking;
import cachescope.lesson.command.Note;
import cachescope.lesson.command.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The stops of a run, as its statements make them. */
final class Stops {
  /** A stop at rest comes after the setting up that leads to it, so it waits for a step. */
  private enum Owed {
    NONE,
    TOP_OF_PAGE,
    AFTER_CHECK
  }

  /** Where a run stands before a statement. */
  record Position(int statement, int main, int twin, View view) {}

  private final List<Stop> stops = new ArrayList<>();
  private Owed owed = Owed.NONE;
  private int page = -1;
  private int lastMainStop;

  /** Whether a question waits to be shown at the stop that is owed. */
  private boolean asking;

  /** Whether a silent block has run since the last stop. */
  private boolean passedOver;

  void turnPage(Position now) {
    settle(now);
    page++;
    owed = Owed.TOP_OF_PAGE;
  }

  void step(Position before, Mark main, Mark twin) {
    settle(before);
    passedOver = false;
    if (main.stepped()) {
      lastMainStop = stops.size();
    }
    stops.add(
        new Stop(
            stops.size(),
            page,
            before.statement(),
            main,
            twin,
            before.view(),
            bookmark() + 1,
            false));
  }

  /** The requests, and any question about them, are seen before what their check found. */
  void check(Position now) {
    if (asking || last().filter(it -> it.main().position() == now.main()).isEmpty()) {
      add(still(now, false));
    }
    add(still(now, true));
  }

  /** A command has changed the scene without a step, which the picture of a check cannot show. */
  void changeScene() {
    if (owed == Owed.NONE && last().filter(Stop::isCheck).isPresent()) {
      owed = Owed.AFTER_CHECK;
    }
  }

  /** A silent command has run. */
  void passOver() {
    passedOver = true;
    changeScene();
  }

  /** A question is asked beside the scene that a silent block has set for it. */
  void ask(Position now) {
    if (passedOver) {
      showScene(now);
    }
  }

  /**
   * Words are about the stage as the commands above them left it. If no stop shows that, as after a
   * change of view, they get one.
   */
  void showScene(Position now) {
    if (owed != Owed.TOP_OF_PAGE && isBehind(now)) {
      add(still(now, false));
    }
  }

  /** The ordinal of the stop from which a note of the latest statement can be seen. */
  int showing(Note note) {
    asking |= owed != Owed.NONE && note instanceof Asking.Asked;
    return owed == Owed.NONE ? lastMainStop : stops.size();
  }

  /** Those so far, with one at the end if the last does not show how the run stands. */
  List<Stop> upTo(Position end) {
    List<Stop> all = new ArrayList<>(stops);
    if (isBehind(end)) {
      all.add(still(end, false, bookmark() + 1));
    }
    return List.copyOf(all);
  }

  private boolean isBehind(Position now) {
    return owed != Owed.NONE
        || last()
            .filter(it -> it.main().position() >= now.main())
            .filter(it -> it.isCheck() || it.view() == now.view())
            .isEmpty();
  }

  private void settle(Position now) {
    if (owed != Owed.NONE) {
      add(still(now, false));
    }
  }

  private void add(Stop stop) {
    lastMainStop = stops.size();
    stops.add(stop);
    owed = Owed.NONE;
    asking = false;
    passedOver = false;
  }

  private Stop still(Position at, boolean check) {
    return still(at, check, bookmark() + (owed == Owed.TOP_OF_PAGE ? 1 : 0));
  }

  private Stop still(Position at, boolean check, int bookmark) {
    return new Stop(
        stops.size(),
        page,
        at.statement(),
        new Mark(at.main(), false),
        new Mark(at.twin(), false),
        at.view(),
        bookmark,
        check);
  }

  private int bookmark() {
    return last().map(Stop::bookmark).orElse(-1);
  }

  private Optional<Stop> last() {
    return stops.isEmpty() ? Optional.empty() : Optional.of(stops.get(stops.size() - 1));
  }
}
