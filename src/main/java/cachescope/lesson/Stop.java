package cachescope.lesson;

import cachescope.lesson.command.View;

/**
 * A place where Next can come to rest: after a step, at a check, or at the top of a page before its
 * first.
 *
 * @param ordinal its index among all the stops of its run
 * @param statement the index, in the whole lesson, of the command that made this step or check; or
 *     of the next to run, at rest
 * @param main where the lesson's own run is
 * @param twin where the run beside it is
 * @param view the view that the lesson has chosen here
 * @param bookmark the number under which this place is stored. A stop that is there only for a
 *     check shares that of the one before, so a stored place does not depend on the checks before
 *     it
 * @param isCheck whether it shows what a {@code check} found
 */
public record Stop(
    int ordinal,
    int page,
    int statement,
    Mark main,
    Mark twin,
    View view,
    int bookmark,
    boolean isCheck) {
  /** A position in a trace, and whether this stop is the step that led to it. */
  public record Mark(int position, boolean stepped) {}

  /** A stop of a run that has no checks. */
  public Stop(int ordinal, int page, int statement, Mark main, Mark twin, View view) {
    this(ordinal, page, statement, main, twin, view, ordinal, false);
  }

  public boolean isStep() {
    return main.stepped() || twin.stepped();
  }

  /** Whether it shows how things stand, and not what its command did. */
  public boolean isRest() {
    return !isStep() && !isCheck;
  }
}
