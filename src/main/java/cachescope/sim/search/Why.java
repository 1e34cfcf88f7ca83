package cachescope.sim.search;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.List;

/**
 * What the bad schedules of a check have in common.
 *
 * @param patterns one if they share something, and up to three if they fall into groups
 * @param explained how many bad schedules fit one of the patterns
 */
public record Why(Kind kind, List<Pattern> patterns, BigInteger explained) {
  static final Why NONE = of(Kind.NONE);

  /** More orderings than this are left to a list. */
  private static final int MOST_CLAUSES = 3;

  /** How much is claimed. Each claim is exact, and is about every schedule. */
  public enum Kind {
    /** None is bad, or too few are known to compare them. */
    NONE,
    ALL_BAD,
    /** Every bad schedule fits the pattern, and no good one does. */
    EXACTLY,
    /** Every bad schedule fits the pattern, and so do some good ones. */
    SHARED,
    /** They share nothing, but each pattern fits only bad ones. */
    GROUPS,
    NOTHING_SHARED,
    TOO_LARGE
  }

  /** Some orderings, and how many bad and good schedules have them all. */
  public record Pattern(List<Ordering> orderings, BigInteger bad, BigInteger good) {
    public boolean fits(List<Occurrence> schedule) {
      return orderings.stream().allMatch(it -> it.holdsIn(schedule));
    }

    private String clauses() {
      return orderings.stream().map(Ordering::clause).collect(joining(tr(", and ")));
    }
  }

  static Why of(Kind kind) {
    return new Why(kind, List.of(), BigInteger.ZERO);
  }

  /** In a sentence or two, or none. A long pattern is left to a list, unless {@code whole}. */
  public String sentence(Criterion criterion, boolean whole) {
    String bad = criterion.predicate(true);
    String clauses =
        patterns.stream()
            .map(
                it ->
                    whole || it.orderings().size() <= MOST_CLAUSES
                        ? it.clauses()
                        : tr("all {0} of these conditions hold", it.orderings().size()))
            .collect(joining(tr("; or ")));
    return switch (kind) {
      case NONE -> "";
      case ALL_BAD -> tr("Every schedule {0}, whatever the order.", bad);
      case EXACTLY -> tr("A schedule {0} exactly when {1}.", bad, clauses);
      case SHARED ->
          tr(
              "In every schedule that {0}, {1}. That alone is not enough: some good schedules do"
                  + " the same.",
              bad, clauses);
      case GROUPS ->
          whole
              ? tr(
                  "The bad schedules share no ordering. A schedule {0} whenever {1}.", bad, clauses)
              : tr(
                  "The bad schedules share no ordering, but any schedule that fits a group {0}.",
                  bad);
      case NOTHING_SHARED ->
          tr("The bad schedules share no ordering that sets them apart from the good ones.");
      case TOO_LARGE -> tr("The race is too large to work out what its bad schedules share.");
    };
  }
}
