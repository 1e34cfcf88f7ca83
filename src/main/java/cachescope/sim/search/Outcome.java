package cachescope.sim.search;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;
import static java.util.stream.Collectors.joining;

import cachescope.sim.trace.CodeFault;
import cachescope.system.model.Named;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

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
    Ending ending,
    Coverage coverage,
    Explanation explanation) {
  public static final int MOST_LISTED = 60;

  /** Why a search ended. */
  public enum Ending implements Named {
    COMPLETE,
    STATE_LIMIT,
    MEMORY_LIMIT,
    /** A lesson's own code could go on for ever, or passed one of its limits. */
    RUNAWAY
  }

  /** Of a race in which the property watches every request, with no sample and no reasons. */
  public Outcome(
      Question question,
      List<String> requests,
      BigInteger schedules,
      BigInteger bad,
      BigInteger stuck,
      Optional<Schedule> shortest,
      List<Schedule> all,
      int states,
      Ending ending) {
    this(
        question,
        requests,
        schedules,
        bad,
        stuck,
        shortest,
        all,
        states,
        ending,
        Coverage.FULL,
        Explanation.of(shortest, all));
  }

  /** No schedule is bad only because the property watches none of the requests. */
  public boolean checkedNothing() {
    return !coverage.any()
        && bad.signum() == 0
        && (complete() || question.criterion().rule().isEmpty());
  }

  public boolean complete() {
    return ending == Ending.COMPLETE;
  }

  /** Every schedule within the bounds was checked, and none is bad. */
  public boolean safe() {
    return complete() && bad.signum() == 0 && !checkedNothing();
  }

  /** For a cell of a table: "1 of 10", "stopped early". */
  public String brief() {
    if (checkedNothing()) {
      return tr("nothing checked");
    }
    return complete() ? tr("{0} of {1}", grouped(bad), grouped(schedules)) : tr("stopped early");
  }

  /** The result, in a sentence or two. */
  public String summary() {
    return Stream.concat(Stream.of(counts()), coverage.caveats()).collect(joining(" "));
  }

  /** Those sentences of the summary that the two counts do not give. */
  public List<String> caveats() {
    return Stream.concat(Stream.of(withDeadlocks("").strip()), coverage.caveats())
        .filter(it -> !it.isEmpty())
        .toList();
  }

  private String counts() {
    Criterion property = question.criterion();
    boolean one = bad.compareTo(BigInteger.ONE) <= 0;
    String verdict;
    if (checkedNothing()) {
      verdict =
          tr(
              "Nothing was checked: {0} watches {1}. {2}",
              property.word(),
              requests.size() == 2 ? tr("neither request") : tr("no request here"),
              property.subjects());
    } else if (!complete()) {
      String seen =
          bad.signum() == 0
              ? tr("Of the {0} seen, none {1}.", counted(schedules), property.predicate(one))
              : tr(
                  "Of the {0} seen, {1} {2}.",
                  counted(schedules), grouped(bad), property.predicate(one));
      verdict = stopped(seen);
    } else if (safe()) {
      verdict = tr("No schedule {0}: 0 of {1}.", property.predicate(true), grouped(schedules));
    } else {
      verdict = tr("{0} of {1} {2}.", grouped(bad), counted(schedules), property.predicate(one));
    }
    return withDeadlocks(verdict);
  }

  private String withDeadlocks(String verdict) {
    return stuck.signum() == 0 || question.criterion() == Property.DEADLOCK
        ? verdict
        : stuck.equals(BigInteger.ONE)
            ? tr("{0} 1 schedule ends in deadlock.", verdict)
            : tr("{0} {1} schedules end in deadlock.", verdict, grouped(stuck));
  }

  private String stopped(String seen) {
    if (ending == Ending.RUNAWAY) {
      CodeFault cause = coverage.runaway().orElseThrow();
      return tr(
          "Stopped early, at line {0} in {1}: {2} {3} The rest are unknown.",
          cause.location().line(), cause.location().phrase(), cause.message(), seen);
    }
    return ending == Ending.STATE_LIMIT
        ? tr("Stopped early, at the limit of states. {0} The rest are unknown.", seen)
        : tr("Stopped early, at the limit of memory. {0} The rest are unknown.", seen);
  }

  /** What the result does and does not cover. */
  public String bounds() {
    return tr(
        "Bounds: {0}, {1}. Each operation is atomic, and no time passes while a request can run."
            + " {2}.",
        trn(requests.size(), "{0} request", "{0} requests"),
        question.faults().phrase(),
        trn(states, "{0} state", "{0} states"));
  }

  private static String counted(BigInteger count) {
    return tr(
        count.equals(BigInteger.ONE) ? msg("{0} schedule") : msg("{0} schedules"), grouped(count));
  }

  /** "24,132". */
  public static String grouped(BigInteger count) {
    return String.format(Locale.ROOT, "%,d", count);
  }
}
