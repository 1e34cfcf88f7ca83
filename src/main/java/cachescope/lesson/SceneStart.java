package cachescope.lesson;

import cachescope.sim.trace.Tally;

/**
 * The totals after a silent block or a {@code compare}, from which the stage counts afresh.
 *
 * @param statement the index of the first command of the scene
 * @param twin those of the run beside the lesson's own
 */
public record SceneStart(int statement, Tally main, Tally twin) {
  static final SceneStart FIRST = new SceneStart(0, Tally.ZERO, Tally.ZERO);
}
