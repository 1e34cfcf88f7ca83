package cachescope.lesson;

import cachescope.sim.search.Criterion;
import cachescope.sim.search.Outcome;
import cachescope.sim.trace.Trace;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;

/**
 * What came of a {@code compare}: the twin's run, and how each side did in the race after it.
 *
 * @param statement the index of that command
 * @param until the last position of the lesson's own trace that belongs to that race
 */
public record Comparison(
    int statement, Trace twin, Criterion criterion, Side own, Side other, int until) {
  /** How one run of a race has turned out. */
  public enum Result {
    GOOD,
    BAD,
    UNCHECKED
  }

  /**
   * One of the two runs.
   *
   * @param counts the check of every schedule of its race, once that has started
   * @param results by the number of steps that its run had made
   */
  public record Side(
      String title, Optional<Outcome> counts, NavigableMap<Integer, Result> results) {
    public Optional<Result> resultAfter(int steps) {
      return Optional.ofNullable(results.floorEntry(steps)).map(Map.Entry::getValue);
    }
  }
}
