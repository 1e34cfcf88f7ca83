package cachescope.sim.search;

import cachescope.system.model.Named;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What a search found. If it stopped early, the counts are of the schedules that it had seen.
 *
 * @param requests the names of those that raced
 * @param bad how many schedules break the property
 * @param stuck how many end in deadlock, whatever the property
 * @param shortest a bad schedule with the fewest moves
 * @param all every schedule, if the search was complete and there are at most {@link #MOST_LISTED}
 */
public record Outcome(
    Question question,
    List<String> requests,
    BigInteger schedules,
    BigInteger bad,
    BigInteger stuck,
    Optional<Schedule> shortest,
    List<Schedule> all,
    int states,
    Ending ending) {
  public static final int MOST_LISTED = 60;

  /** Why a search ended. */
  public enum Ending implements Named {
    COMPLETE,
    STATE_LIMIT,
    MEMORY_LIMIT
  }

  public boolean complete() {
    return ending == Ending.COMPLETE;
  }

  /** Every schedule within the bounds was checked, and none is bad. */
  public boolean safe() {
    return complete() && bad.signum() == 0;
  }

  /** For a cell of a table: "1 of 10", "stopped early". */
  public String brief() {
    return complete() ? grouped(bad) + " of " + grouped(schedules) : "stopped early";
  }

  /** The result, in a sentence or two. */
  public String summary() {
    Property property = question.property();
    boolean one = bad.compareTo(BigInteger.ONE) <= 0;
    String verdict;
    if (!complete()) {
      verdict =
          "Stopped early, at the limit of "
              + (ending == Ending.STATE_LIMIT ? "states" : "memory")
              + ". Of the "
              + counted(schedules)
              + " seen, "
              + (bad.signum() == 0 ? "none" : grouped(bad))
              + " "
              + property.predicate(one)
              + ". The rest are unknown.";
    } else if (safe()) {
      verdict = "No schedule " + property.predicate(true) + ": 0 of " + grouped(schedules) + ".";
    } else {
      verdict = grouped(bad) + " of " + counted(schedules) + " " + property.predicate(one) + ".";
    }
    return stuck.signum() == 0 || property == Property.DEADLOCK
        ? verdict
        : verdict
            + " "
            + counted(stuck)
            + " "
            + Property.DEADLOCK.predicate(stuck.equals(BigInteger.ONE))
            + ".";
  }

  /** What the result does and does not cover. */
  public String bounds() {
    return String.format(
        Locale.ROOT,
        "Bounds: %d %s, %s. Each operation is atomic, and time passes only if all wait for a lease."
            + " %,d %s.",
        requests.size(),
        requests.size() == 1 ? "request" : "requests",
        question.faults().phrase(),
        states,
        states == 1 ? "state" : "states");
  }

  private static String counted(BigInteger count) {
    return grouped(count) + (count.equals(BigInteger.ONE) ? " schedule" : " schedules");
  }

  private static String grouped(BigInteger count) {
    return String.format(Locale.ROOT, "%,d", count);
  }
}
