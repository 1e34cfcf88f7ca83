package cachescope.sim.search;

import cachescope.sim.Simulation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The states of a race and the moves between them. A state is a vector of numbers: the world, the
 * history, the faults left, and then how far the request in each seat has come.
 *
 * <p>Every move uses up an operation, a queued write, a lease or a fault, so there are no cycles.
 */
final class StateSpace implements AutoCloseable {
  private static final int WORLD = 0;
  private static final int HISTORY = 1;
  private static final int FAULTS_LEFT = 2;
  private static final int SEATS = 3;

  /** A move, by the seat or the index of the key that it acts on, and the state that it gives. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  record Edge(Move.Kind kind, int target, int[] next) {}

  private record End(int world, int history, boolean stuck) {}

  private final Question question;
  private final Seating seating;
  private final Scope scope;
  private final List<String> keys;
  private final Stores stores;
  private final Histories histories;
  private final int seats;
  private final boolean symmetric;
  private final Map<End, Boolean> verdicts = new HashMap<>();

  StateSpace(Simulation simulation, Question question, Set<Reduction> reductions) {
    this.question = question;
    seating = Seating.of(simulation.requests().running());
    scope = new Scope(simulation);
    keys = scope.keys();
    seats = seating.names().size();
    symmetric = reductions.contains(Reduction.SYMMETRY);
    stores =
        new Stores(
            simulation.world(),
            seating.names(),
            keys,
            reductions.contains(Reduction.REMEMBER_RESULTS));
    histories =
        new Histories(question.property(), simulation.witness().history(), scope, seating, stores);
  }

  List<String> names() {
    return seating.names();
  }

  int[] start() {
    int[] state = new int[SEATS + seats];
    state[HISTORY] = histories.start();
    state[FAULTS_LEFT] = question.faults().most();
    for (int seat = 0; seat < seats; seat++) {
      state[SEATS + seat] = stores.number(seating.starts().get(seat));
    }
    return state;
  }

  /** No moves means that the schedule is over. A fault cannot come after that. */
  List<Edge> edges(int[] state) {
    List<Edge> edges = new ArrayList<>();
    boolean awaitsLease = false;
    for (int seat = 0; seat < seats; seat++) {
      awaitsLease |= Stores.AWAITS_LEASE.world() == attempt(state, Move.Kind.STEP, seat, edges);
    }
    attempt(state, Move.Kind.FLUSH, 0, edges);
    if (edges.isEmpty() && awaitsLease) {
      attempt(state, Move.Kind.WAIT, 0, edges);
    }
    if (!edges.isEmpty() && state[FAULTS_LEFT] > 0) {
      for (Move.Kind kind : question.faults().kinds()) {
        int targets = kind.movesRequest() ? seats : kind.dropsKey() ? keys.size() : 1;
        for (int target = 0; target < targets; target++) {
          attempt(state, kind, target, edges);
        }
      }
    }
    return edges;
  }

  /** Whether requests are left in a state that has no moves. */
  boolean isStuck(int[] end) {
    return IntStream.range(SEATS, end.length).anyMatch(index -> end[index] != Stores.ENDED);
  }

  /** Whether the schedules that end in this state break the property. */
  boolean isBad(int[] end) {
    return histories.isBroken(end[HISTORY])
        || verdicts.computeIfAbsent(new End(end[WORLD], end[HISTORY], isStuck(end)), this::judge);
  }

  /**
   * Sorts identical requests by how far they have come, in place, and renames what they hold to
   * match. {@code occupants}, the name of who sits in each seat, follows the same swaps.
   */
  void normalise(int[] state, @Nullable List<String> occupants) {
    if (!symmetric) {
      return;
    }
    for (int next = 1; next < seats; next++) {
      for (int seat = next; seating.twins().get(seat) && belongsEarlier(state, seat); seat--) {
        int progress = state[SEATS + seat];
        state[SEATS + seat] = state[SEATS + seat - 1];
        state[SEATS + seat - 1] = progress;
        state[WORLD] = stores.images().swapped(state[WORLD], seat);
        state[HISTORY] = histories.pool().swapped(state[HISTORY], seat);
        if (occupants != null) {
          Collections.swap(occupants, seat - 1, seat);
        }
      }
    }
  }

  Move describe(int[] state, Edge edge, List<String> occupants) {
    Move.Kind kind = edge.kind();
    if (kind.movesRequest()) {
      return new Move(
          kind,
          occupants.get(edge.target()),
          Optional.of(stores.nextOperation(state[SEATS + edge.target()])),
          Duration.ZERO);
    }
    return new Move(
        kind,
        kind.dropsKey() ? keys.get(edge.target()) : "",
        Optional.empty(),
        kind == Move.Kind.WAIT ? stores.at(state[WORLD]).untilLeaseEnds() : Duration.ZERO);
  }

  long bytes() {
    return stores.bytes() + histories.bytes();
  }

  @Override
  public void close() {
    stores.close();
  }

  /** Adds the move's edge if it can be made, and returns the world of its effect. */
  private int attempt(int[] state, Move.Kind kind, int target, List<Edge> edges) {
    int progress = kind.movesRequest() ? state[SEATS + target] : 0;
    Stores.Effect effect =
        progress == Stores.ENDED
            ? Stores.IMPOSSIBLE
            : stores.effect(state[WORLD], kind, target, progress);
    if (effect.happened()) {
      int[] next = state.clone();
      next[WORLD] = effect.world();
      next[HISTORY] = histories.after(state[HISTORY], effect.deed());
      next[FAULTS_LEFT] -= kind.isFault() ? 1 : 0;
      if (kind.movesRequest()) {
        next[SEATS + target] = effect.progress();
      }
      edges.add(new Edge(kind, target, next));
    }
    return effect.world();
  }

  private boolean belongsEarlier(int[] state, int seat) {
    int order = Integer.compare(state[SEATS + seat], state[SEATS + seat - 1]);
    if (order == 0) {
      order = compareRoles(stores.images(), state[WORLD], seat);
    }
    if (order == 0) {
      order = compareRoles(histories.pool(), state[HISTORY], seat);
    }
    return order < 0;
  }

  private static int compareRoles(SharedPool<?> pool, int number, int seat) {
    return Integer.compare(pool.role(number, seat), pool.role(number, seat - 1));
  }

  private boolean judge(End end) {
    return question
        .property()
        .judge(
            new Aftermath(
                stores.at(end.world()),
                scope.settings(),
                histories.get(end.history()),
                scope,
                end.stuck()))
        .isPresent();
  }
}
