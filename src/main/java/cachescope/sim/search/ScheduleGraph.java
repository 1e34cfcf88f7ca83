package cachescope.sim.search;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The schedules of a race as the paths of a graph, to count those that have certain orderings
 * without listing them. A node is a state together with the moves that led to it, so whether one
 * move comes before another can be read off a single edge. Identical requests are told apart here.
 */
final class ScheduleGraph {
  private static final int MOST_NODES = 40_000;
  private static final int LOOK_INTERVAL = 256;

  private enum End {
    NONE,
    GOOD,
    BAD
  }

  private record Edge(int move, int to) {}

  private record Node(BitSet made, List<Edge> edges, End end) {}

  private record Key(IntBuffer state, BitSet made) {}

  /** A number of schedules. */
  record Tally(BigInteger bad, BigInteger good) {}

  /** Each comes after all that it leads to, so the start is last. */
  private final List<Node> nodes = new ArrayList<>();

  private final List<Occurrence> moves = new ArrayList<>();
  private final Map<Occurrence, Integer> numbers = new HashMap<>();

  private ScheduleGraph() {}

  /** Of every schedule of a race that has no loop, unless that takes too many nodes. */
  static Optional<ScheduleGraph> of(StateSpace space, Runnable stillWanted) {
    ScheduleGraph graph = new ScheduleGraph();
    graph.unfold(space, space.start(), new BitSet(), new HashMap<>(), stillWanted);
    return Optional.of(graph).filter(it -> it.nodes.size() < MOST_NODES);
  }

  int size() {
    return nodes.size();
  }

  /**
   * The moves that every bad schedule has, in an order that all their shared orderings agree with,
   * each with those that come before it in every one. There must be a bad schedule.
   */
  Map<Occurrence, Set<Occurrence>> sharedByTheBad() {
    BitSet always = new BitSet();
    always.set(0, moves.size());
    List<BitSet> before =
        Stream.generate(() -> (BitSet) always.clone()).limit(moves.size()).toList();
    BitSet leadsToBad = new BitSet();
    for (int index = 0; index < nodes.size(); index++) {
      Node node = nodes.get(index);
      if (node.end() == End.BAD) {
        leadsToBad.set(index);
        always.and(node.made());
      }
      for (Edge edge : node.edges()) {
        if (leadsToBad.get(edge.to())) {
          leadsToBad.set(index);
          before.get(edge.move()).and(node.made());
        }
      }
    }
    Map<Occurrence, Set<Occurrence>> shared = new LinkedHashMap<>();
    always.stream()
        .boxed()
        .sorted(Comparator.comparingInt(move -> before.get(move).cardinality()))
        .forEach(
            move ->
                shared.put(
                    moves.get(move),
                    before.get(move).stream().mapToObj(moves::get).collect(Collectors.toSet())));
    return shared;
  }

  /**
   * The schedules that break none of these. One that lacks a pair's later move does not break it.
   */
  Tally count(Collection<Ordering> orderings) {
    Filter filter = new Filter(orderings);
    return new Tally(count(filter, End.BAD), count(filter, End.GOOD));
  }

  /** Whether a good schedule breaks none. It is much quicker than counting. */
  boolean admitsGood(Collection<Ordering> orderings) {
    return reachesGood(nodes.size() - 1, new Filter(orderings), new BitSet());
  }

  /** A bad schedule that breaks an ordering in each of these groups, if there is one. */
  Optional<List<Occurrence>> badOutside(List<List<Ordering>> groups) {
    List<Occurrence> path = new ArrayList<>();
    List<Filter> filters = groups.stream().map(Filter::new).toList();
    return Optional.of(path).filter(it -> escapes(nodes.size() - 1, filters, new HashSet<>(), it));
  }

  /** {@code fitting} are the groups that the path so far has not broken. */
  private boolean escapes(
      int index,
      List<Filter> fitting,
      Set<Map.Entry<Integer, List<Filter>>> seen,
      List<Occurrence> path) {
    Node node = nodes.get(index);
    if (!seen.add(Map.entry(index, fitting))) {
      return false;
    }
    for (Edge edge : node.edges()) {
      if (escapes(
          edge.to(), fitting.stream().filter(it -> it.allows(node, edge)).toList(), seen, path)) {
        path.add(0, moves.get(edge.move()));
        return true;
      }
    }
    return node.end() == End.BAD && fitting.stream().noneMatch(it -> it.accepts(node));
  }

  private boolean reachesGood(int index, Filter filter, BitSet seen) {
    seen.set(index);
    Node node = nodes.get(index);
    for (Edge edge : node.edges()) {
      if (!seen.get(edge.to())
          && filter.allows(node, edge)
          && reachesGood(edge.to(), filter, seen)) {
        return true;
      }
    }
    return node.end() == End.GOOD && filter.accepts(node);
  }

  private BigInteger count(Filter filter, End wanted) {
    BigInteger[] counts = new BigInteger[nodes.size()];
    for (int index = 0; index < counts.length; index++) {
      Node node = nodes.get(index);
      BigInteger sum =
          node.end() == wanted && filter.accepts(node) ? BigInteger.ONE : BigInteger.ZERO;
      for (Edge edge : node.edges()) {
        if (filter.allows(node, edge)) {
          sum = sum.add(counts[edge.to()]);
        }
      }
      counts[index] = sum;
    }
    return counts[counts.length - 1];
  }

  private int unfold(
      StateSpace space, int[] state, BitSet made, Map<Key, Integer> known, Runnable stillWanted) {
    Key key = new Key(IntBuffer.wrap(state), made);
    Integer found = known.get(key);
    if (found != null || nodes.size() >= MOST_NODES) {
      return found == null ? 0 : found;
    }
    List<StateSpace.Edge> onward = space.edges(state);
    List<Edge> edges = new ArrayList<>(onward.size());
    for (StateSpace.Edge edge : onward) {
      int move =
          number(
              Occurrence.next(
                  space.describe(state, edge, space.names()), it -> made.get(number(it))));
      BitSet after = (BitSet) made.clone();
      after.set(move);
      edges.add(new Edge(move, unfold(space, edge.next(), after, known, stillWanted)));
    }
    End end = !StateSpace.mayEnd(onward) ? End.NONE : space.isBad(state) ? End.BAD : End.GOOD;
    known.put(key, nodes.size());
    nodes.add(new Node(made, edges, end));
    if (nodes.size() % LOOK_INTERVAL == 0) {
      stillWanted.run();
    }
    return nodes.size() - 1;
  }

  private int number(Occurrence move) {
    int number = numbers.computeIfAbsent(move, absent -> moves.size());
    if (number == moves.size()) {
      moves.add(move);
    }
    return number;
  }

  /** Orderings as tests of edges and ends. */
  private final class Filter {
    private final BitSet required = new BitSet();
    private final List<BitSet> before = Stream.generate(BitSet::new).limit(moves.size()).toList();

    Filter(Collection<Ordering> orderings) {
      for (Ordering ordering : orderings) {
        int later = requireNonNull(numbers.get(ordering.later()));
        ordering
            .earlier()
            .ifPresentOrElse(
                it -> before.get(later).set(requireNonNull(numbers.get(it))),
                () -> required.set(later));
      }
    }

    boolean allows(Node from, Edge edge) {
      return hasMade(from, before.get(edge.move()));
    }

    boolean accepts(Node end) {
      return hasMade(end, required);
    }

    private boolean hasMade(Node node, BitSet wanted) {
      for (int move = wanted.nextSetBit(0); move >= 0; move = wanted.nextSetBit(move + 1)) {
        if (!node.made().get(move)) {
          return false;
        }
      }
      return true;
    }
  }
}
