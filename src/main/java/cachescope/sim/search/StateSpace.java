package cachescope.sim.search;

import cachescope.sim.Simulation;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Wait;
import cachescope.system.python.Datum;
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
 */
final class StateSpace implements AutoCloseable {
  private static final int WORLD = 0;
  private static final int HISTORY = 1;
  private static final int FAULTS_LEFT = 2;
  private static final int SEATS = 3;
  private static final int FIRST_SPARE_SEATS = 4;
  private static final Move.Kind[] OF_MACHINES = {
    Move.Kind.FLUSH, Move.Kind.DELIVER, Move.Kind.MOVE
  };

  /**
   * A move, by the seat or the index of the target that it acts on, and the state that it gives.
   */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  record Edge(Move.Kind kind, int target, int[] next) {}

  /**
   * The race has turned out to have more requests than a state has seats, or a key that faults
   * could have dropped earlier. The states counted so far are of no use, but their effects are
   * remembered.
   */
  static final class Outgrown extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Outgrown() {
      super(null, null, false, false);
    }
  }

  private final Faults faults;
  private final Seating seating;
  private final Seats seats;
  private final Targets targets;
  private final Stores stores;
  private final Histories histories;
  private final Verdicts verdicts;
  private final boolean symmetric;
  private final boolean dropsKeys;

  /** A check for deadlock stops at one. Any other goes on, as the database would. */
  private final boolean endsDeadlocks;

  private int width;
  private int knownKeys;

  StateSpace(Simulation simulation, Question question, Set<Reduction> reductions) {
    Criterion criterion = question.criterion();
    boolean repliesMatter = criterion.rule().filter(Rule::readsReplies).isPresent();
    Scope scope = new Scope(simulation);
    faults = question.faults();
    seating = Seating.of(simulation.requests().running(), !repliesMatter);
    seats = new Seats(seating.names(), repliesMatter);
    targets = new Targets(scope.keys(), simulation.world().directory());
    symmetric = reductions.contains(Reduction.SYMMETRY) && !seating.twins().isEmpty();
    dropsKeys = faults.most() > 0 && faults.kinds().stream().anyMatch(Move.Kind::dropsKey);
    endsDeadlocks = criterion != Property.DEADLOCK;
    stores =
        new Stores(
            simulation.world(), seats, targets, reductions.contains(Reduction.REMEMBER_RESULTS));
    histories =
        new Histories(
            criterion.match(Optional::of, rule -> Optional.empty()),
            simulation.witness().history(),
            scope,
            seating,
            stores);
    verdicts = new Verdicts(simulation, criterion, scope, stores, histories);
    width = seating.names().size();
    knownKeys = scope.keys().size();
  }

  /** Of those that were running at the start. */
  List<String> entrants() {
    return seating.names();
  }

  /** By seat, sent requests too. */
  List<String> names() {
    return seats.names();
  }

  Seats seats() {
    return seats;
  }

  Coverage coverage() {
    return verdicts.coverage();
  }

  int[] start() {
    int[] state = new int[SEATS + width];
    state[HISTORY] = histories.start();
    state[FAULTS_LEFT] = faults.most();
    for (int seat = 0; seat < width; seat++) {
      state[SEATS + seat] =
          seat < seating.starts().size() ? seats.number(seating.starts().get(seat)) : Seats.EMPTY;
    }
    return state;
  }

  /**
   * The moves from a state, with its faults last. Once nothing else can happen, the only faults are
   * those that deal with a dead machine.
   */
  List<Edge> edges(int[] state) {
    List<Edge> edges = new ArrayList<>();
    boolean awaitsLease = false;
    int awaitingRows = 0;
    for (int seat = 0; seat < width; seat++) {
      int world = attempt(state, Move.Kind.STEP, seat, edges);
      awaitsLease |= world == Stores.AWAITS_LEASE;
      awaitingRows += world == Stores.AWAITS_ROW ? 1 : 0;
    }
    for (int seat = 0; seat < width && awaitingRows > 1 && endsDeadlocks; seat++) {
      if (isDeadlocked(state, seat)) {
        attempt(state, Move.Kind.ABORT, seat, edges);
      }
    }
    for (Move.Kind kind : OF_MACHINES) {
      attemptAll(state, kind, edges);
    }
    if (edges.isEmpty() && awaitsLease) {
      attempt(state, Move.Kind.WAIT, 0, edges);
    }
    if (state[FAULTS_LEFT] > 0) {
      boolean over = edges.isEmpty();
      for (Move.Kind kind : faults.kinds()) {
        if (!over || kind.recovers()) {
          attemptAll(state, kind, edges);
        }
      }
    }
    if (dropsKeys && targets.of(Move.Kind.EVICT).size() > knownKeys) {
      knownKeys = targets.of(Move.Kind.EVICT).size();
      throw new Outgrown();
    }
    return edges;
  }

  /** Whether a schedule may end in a state that has these moves. */
  static boolean mayEnd(List<Edge> edges) {
    return edges.isEmpty() || edges.get(0).kind().recovers();
  }

  /** Whether requests are left in a state in which a schedule ends. */
  boolean isStuck(int[] end) {
    return IntStream.range(SEATS, end.length).anyMatch(index -> end[index] >= 0);
  }

  /** Whether the schedules that end in this state are bad. */
  boolean isBad(int[] end) {
    Map<String, Datum> replies = new HashMap<>();
    for (int seat = 0; seat < width && verdicts.readsReplies(); seat++) {
      if (end[SEATS + seat] != Seats.EMPTY) {
        replies.put(names().get(seat), seats.reply(end[SEATS + seat]));
      }
    }
    return verdicts.isBad(end[WORLD], end[HISTORY], isStuck(end), replies);
  }

  /** The number of the request that makes a move, before it. */
  int mover(int[] state, Edge edge) {
    return state[SEATS + edge.target()];
  }

  /**
   * Sorts identical requests by how far they have come, in place, and renames what they hold to
   * match. {@code occupants}, the name of who sits in each seat, follows the same swaps.
   */
  void normalise(int[] state, @Nullable List<String> occupants) {
    if (!symmetric) {
      return;
    }
    for (int next = 1; next < width; next++) {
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
      Operation next = seats.get(mover(state, edge)).next().orElseThrow().operation();
      return Move.of(kind, occupants.get(edge.target()), next);
    }
    return new Move(
        kind,
        targets.of(kind).get(edge.target()),
        Optional.empty(),
        kind == Move.Kind.WAIT ? stores.at(state[WORLD]).untilLeaseEnds() : Duration.ZERO);
  }

  long bytes() {
    return stores.bytes() + seats.bytes() + histories.bytes() + verdicts.bytes();
  }

  @Override
  public void close() {
    stores.close();
  }

  private void attemptAll(int[] state, Move.Kind kind, List<Edge> edges) {
    int count = kind.movesRequest() ? width : targets.of(kind).size();
    for (int target = 0; target < count; target++) {
      attempt(state, kind, target, edges);
    }
  }

  /** Adds the move's edge if it can be made, and returns the world of its effect. */
  private int attempt(int[] state, Move.Kind kind, int target, List<Edge> edges) {
    Stores.Effect effect = effect(state, kind, target);
    if (effect.happened()) {
      if (effect.other() >= width) {
        width += Math.max(FIRST_SPARE_SEATS, effect.other() + 1 - seating.names().size());
        throw new Outgrown();
      }
      int[] next = state.clone();
      next[WORLD] = effect.world();
      next[HISTORY] = histories.after(state[HISTORY], effect.deed());
      next[FAULTS_LEFT] -= kind.isFault() ? 1 : 0;
      if (kind.movesRequest()) {
        next[SEATS + target] = effect.progress();
      }
      if (effect.other() != Stores.NOBODY) {
        next[SEATS + effect.other()] = effect.sent();
      }
      edges.add(new Edge(kind, target, next));
    }
    return effect.world();
  }

  private Stores.Effect effect(int[] state, Move.Kind kind, int target) {
    int progress = kind.movesRequest() ? state[SEATS + target] : 0;
    return progress < 0 ? Stores.IMPOSSIBLE : stores.effect(state[WORLD], kind, target, progress);
  }

  private boolean isDeadlocked(int[] state, int seat) {
    return !Wait.deadlock(
            seat < names().size() ? names().get(seat) : "",
            name ->
                Optional.of(names().indexOf(name))
                    .filter(it -> it >= 0)
                    .map(it -> effect(state, Move.Kind.STEP, it))
                    .filter(effect -> effect.world() == Stores.AWAITS_ROW)
                    .map(effect -> new Wait(Wait.Resource.ROW_LOCK, names().get(effect.other()))))
        .isEmpty();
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
}
