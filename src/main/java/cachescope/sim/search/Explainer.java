package cachescope.sim.search;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Works out the {@link Why} of a check from the graph of its schedules. */
final class Explainer {
  private static final int MOST_GROUPS = 3;

  /** Each ordering that is tried costs a walk of the graph. This bounds the nodes of all walks. */
  private static final long MOST_WORK = 6_000_000;

  /** A longer schedule has too many orderings to be the seed of a group. */
  private static final int LONGEST_SEED = 40;

  private final ScheduleGraph graph;
  private long work;

  private Explainer(ScheduleGraph graph) {
    this.graph = graph;
  }

  static Why explain(ScheduleGraph graph, Schedule shortest) {
    Explainer explainer = new Explainer(graph);
    if (!graph.admitsGood(List.of())) {
      return Why.of(Why.Kind.ALL_BAD);
    }
    Why.Pattern shared = explainer.shared();
    if (shared.orderings().isEmpty()) {
      return explainer.groups(Occurrence.of(shortest));
    }
    return new Why(
        shared.good().signum() == 0 ? Why.Kind.EXACTLY : Why.Kind.SHARED,
        List.of(shared),
        shared.bad());
  }

  /** What all bad schedules share, less whatever rules out no good one that the rest let in. */
  private Why.Pattern shared() {
    Map<Occurrence, Set<Occurrence>> before = graph.sharedByTheBad();
    List<Ordering> orderings = new ArrayList<>();
    before.forEach(
        (later, earlier) -> {
          Set<Occurrence> direct = new HashSet<>(earlier);
          earlier.forEach(between -> direct.removeAll(before.getOrDefault(between, Set.of())));
          before.keySet().stream()
              .filter(it -> direct.contains(it) && !it.isOfOneWith(later))
              .forEach(it -> orderings.add(new Ordering(Optional.of(it), later)));
        });
    List<Ordering> all = withMoves(orderings, before.keySet());
    BigInteger good = graph.count(all).good();
    return pattern(
        fewest(
            all,
            rest ->
                good.signum() == 0
                    ? !graph.admitsGood(rest)
                    : graph.count(rest).good().equals(good)));
  }

  /** Each group grows from a bad schedule, by giving up orderings while no good one gets in. */
  private Why groups(List<Occurrence> shortest) {
    List<Why.Pattern> groups = new ArrayList<>();
    Optional<Why.Pattern> next = grow(shortest);
    while (next.isPresent()) {
      groups.add(next.get());
      next =
          groups.size() == MOST_GROUPS
              ? Optional.empty()
              : graph
                  .badOutside(groups.stream().map(it -> required(it.orderings())).toList())
                  .flatMap(this::grow);
    }
    groups.sort(Comparator.comparing(Why.Pattern::bad).reversed());
    return groups.isEmpty()
        ? Why.of(Why.Kind.NOTHING_SHARED)
        : new Why(Why.Kind.GROUPS, List.copyOf(groups), union(groups));
  }

  private Optional<Why.Pattern> grow(List<Occurrence> seed) {
    if (seed.size() > LONGEST_SEED) {
      return Optional.empty();
    }
    List<Ordering> all = withMoves(nearestFirst(seed), seed);
    if (work + (long) all.size() * graph.size() > MOST_WORK || graph.admitsGood(all)) {
      return Optional.empty();
    }
    List<Ordering> kept = fewest(all, rest -> !graph.admitsGood(rest));
    kept.sort(Comparator.comparingInt(it -> seed.indexOf(it.later())));
    return Optional.of(pattern(kept));
  }

  /** By inclusion and exclusion, as groups may overlap. */
  private BigInteger union(List<Why.Pattern> groups) {
    BigInteger sum = BigInteger.ZERO;
    for (int subset = 1; subset < 1 << groups.size(); subset++) {
      List<Ordering> together = new ArrayList<>();
      BitSet.valueOf(new long[] {subset}).stream()
          .forEach(group -> together.addAll(groups.get(group).orderings()));
      BigInteger count = graph.count(required(together)).bad();
      sum = Integer.bitCount(subset) % 2 == 1 ? sum.add(count) : sum.subtract(count);
    }
    return sum;
  }

  /** Neighbours demand the most, so giving them up first leaves the widest group. */
  private static List<Ordering> nearestFirst(List<Occurrence> schedule) {
    List<Ordering> orderings = new ArrayList<>();
    for (int gap = 1; gap < schedule.size(); gap++) {
      for (int at = gap; at < schedule.size(); at++) {
        if (!schedule.get(at - gap).isOfOneWith(schedule.get(at))) {
          orderings.add(new Ordering(Optional.of(schedule.get(at - gap)), schedule.get(at)));
        }
      }
    }
    return orderings;
  }

  /** In the order in which to give them up: that a step happens says least, and a fault most. */
  private static List<Ordering> withMoves(List<Ordering> orderings, Collection<Occurrence> moves) {
    List<Ordering> all = new ArrayList<>(orderings);
    moves.forEach(
        move ->
            all.add(move.kind().isFault() ? all.size() : 0, new Ordering(Optional.empty(), move)));
    return all;
  }

  /**
   * A pair does not stand in for another merely because its later move needs that other. Of two
   * sign-ups, "A reads before B writes" would do alone, and would hide half of the reason.
   */
  private List<Ordering> fewest(List<Ordering> all, Predicate<List<Ordering>> enough) {
    List<Ordering> kept = new ArrayList<>(all);
    for (Ordering ordering : all) {
      work += graph.size();
      if (work <= MOST_WORK
          && enough.test(kept.stream().filter(it -> !it.equals(ordering)).toList())) {
        kept.remove(ordering);
      }
    }
    return kept;
  }

  /** A pair already says that both its moves happen. */
  private Why.Pattern pattern(List<Ordering> orderings) {
    List<Ordering> stated =
        orderings.stream()
            .filter(
                it ->
                    it.earlier().isPresent()
                        || orderings.stream()
                            .noneMatch(
                                pair -> pair.earlier().isPresent() && pair.mentions(it.later())))
            .toList();
    ScheduleGraph.Tally tally = graph.count(required(stated));
    return new Why.Pattern(stated, tally.bad(), tally.good());
  }

  /** These orderings, and that their moves happen. */
  private static List<Ordering> required(List<Ordering> orderings) {
    return withMoves(orderings, orderings.stream().map(Ordering::later).toList());
  }
}
