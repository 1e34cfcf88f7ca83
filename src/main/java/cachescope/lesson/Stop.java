package cachescope.lesson;

import cachescope.lesson.command.View;

/**
 * A place where Next can come to rest: after a step, or at the top of a page before its first.
 *
 * @param ordinal its index among all the stops of its run
 * @param statement the index, in the whole lesson, of the command that made this step; or of the
 *     next to run, at rest
 * @param main where the lesson's own run is
 * @param twin where the run with the other shape of cache is
 * @param view the view that the lesson has chosen here
 */
public record Stop(int ordinal, int page, int statement, Mark main, Mark twin, View view) {
  /** A position in a trace, and whether this stop is the step that led to it. */
  public record Mark(int position, boolean stepped) {}

  public boolean isStep() {
    return main.stepped() || twin.stepped();
  }
}
