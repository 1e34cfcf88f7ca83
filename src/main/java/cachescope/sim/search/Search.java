package cachescope.sim.search;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.Simulation;
import cachescope.sim.replay.Progress;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.CodeFault;
import cachescope.system.model.InputException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Checks every schedule of the requests that are running in a simulation, and leaves the simulation
 * as it was.
 *
 * <p>The schedules from a state are those from each state one move on, added up. Each state is
 * counted once, so the work grows with the states, of which there are far fewer than schedules.
 */
public final class Search {
  /** How many states are visited between two looks at the memory and the cancel button. */
  private static final int LOOK_INTERVAL = 64;

  /** The most moves in one schedule, each of which takes a frame of Java's stack. */
  private static final int DEEPEST = 2500;

  /** In the place of a count, while the schedules from a state are being counted. */
  private static final Count UNDER_WAY =
      new Count(BigInteger.ZERO, BigInteger.ZERO, BigInteger.ZERO, Count.NEVER);

  /** With more states than this, the bad schedules are not compared. */
  private static final int MOST_EXPLAINED = 10_000;

  private final StateSpace space;
  private final Limits limits;
  private final boolean merges;
  private final Progress progress;
  private final VectorTable states;
  private final List<Count> counts = new ArrayList<>();
  private Outcome.Ending ending = Outcome.Ending.COMPLETE;
  private Optional<CodeFault> loop = Optional.empty();
  private long countBytes;
  private int visits;

  private Search(StateSpace space, Limits limits, boolean merges, Progress progress) {
    this.space = space;
    this.limits = limits;
    this.merges = merges;
    this.progress = progress;
    states = new VectorTable(space.start().length);
  }

  public static Outcome run(
      Simulation simulation, Question question, Limits limits, Progress progress) {
    return run(simulation, question, limits, Reduction.all(), progress);
  }

  public static Outcome run(
      Simulation simulation,
      Question question,
      Limits limits,
      Set<Reduction> reductions,
      Progress progress) {
    for (Card card : simulation.state().cards()) {
      if (card.finishing()) {
        throw new InputException(
            tr(
                "{0} was told to finish, so its moves are no longer open to choice. Check before"
                    + " that line, or use \"step\".",
                card.actor().name()));
      }
    }
    question.faults().requirePossible(simulation.world().directory().topology());
    try (StateSpace space = new StateSpace(simulation, question, reductions)) {
      Optional<Outcome> outcome = Optional.empty();
      while (outcome.isEmpty()) {
        outcome =
            new Search(space, limits, reductions.contains(Reduction.MERGE_STATES), progress)
                .outcome(question);
      }
      return outcome.get();
    }
  }

  /** Empty if the search must begin again, with what it has learned of the race. */
  private Optional<Outcome> outcome(Question question) {
    try {
      Count total = count(space.start(), 0, 0, 1, Seats.EMPTY);
      Optional<CodeFault> runaway = space.seats().pastLimit().or(() -> loop);
      ending = runaway.isPresent() ? Outcome.Ending.RUNAWAY : ending;
      List<Schedule> all = new ArrayList<>();
      if (ending == Outcome.Ending.COMPLETE
          && total.schedules().compareTo(BigInteger.valueOf(Outcome.MOST_LISTED)) <= 0) {
        list(space.start(), new ArrayList<>(), all);
      }
      progress.checkpoint(1);
      Optional<Schedule> shortest =
          total.shortest() == Count.NEVER ? Optional.empty() : Optional.of(shortest());
      return Optional.of(
          new Outcome(
              question,
              space.entrants(),
              total.schedules(),
              total.bad(),
              total.stuck(),
              shortest,
              List.copyOf(all),
              states.size(),
              ending,
              space.coverage().with(space.seats().fault(), runaway),
              explain(shortest, all)));
    } catch (StateSpace.Outgrown again) {
      return Optional.empty();
    }
  }

  /**
   * A state that leads back to itself has no end of schedules. Those that go round are left out,
   * and the rest are still searched for a bad one.
   *
   * @param done how far the search has come, for the progress bar
   * @param share how much of the search this state stands for
   * @param mover the number of the request that made the latest move, before that move
   */
  @SuppressWarnings("ReferenceEquality") // The marker equals any count of no schedules.
  private Count count(int[] state, int depth, double done, double share, int mover) {
    space.normalise(state, null);
    int number = states.find(state);
    if (number != VectorTable.ABSENT && counts.get(number) == UNDER_WAY) {
      noteLoop(mover);
      return Count.NOTHING;
    }
    if (number != VectorTable.ABSENT && merges) {
      return counts.get(number);
    }
    if (mustStop(depth, done)) {
      return Count.NOTHING;
    }
    List<StateSpace.Edge> edges = space.edges(state);
    if (space.seats().pastLimit().isPresent()) {
      return Count.NOTHING;
    }
    if (number == VectorTable.ABSENT) {
      number = states.size();
      states.add(state);
      counts.add(UNDER_WAY);
    }
    counts.set(number, UNDER_WAY);
    Count count =
        StateSpace.mayEnd(edges)
            ? Count.end(space.isBad(state), space.isStuck(state))
            : Count.NOTHING;
    double part = share / Math.max(1, edges.size());
    for (int index = 0; index < edges.size(); index++) {
      StateSpace.Edge edge = edges.get(index);
      int next = edge.kind().movesRequest() ? space.mover(state, edge) : mover;
      count = count.plus(count(edge.next(), depth + 1, done + index * part, part, next));
    }
    counts.set(number, count);
    countBytes += merges ? count.bytes() : 0;
    return count;
  }

  /** Only a lesson's own code can loop: every other move uses something up. */
  private void noteLoop(int mover) {
    if (loop.isEmpty()) {
      loop =
          Optional.of(
              space
                  .seats()
                  .at(
                      mover,
                      tr(
                          "a request could go round this loop for ever. To wait for another, use"
                              + " cache.lock.")));
    }
  }

  private boolean mustStop(int depth, double done) {
    if (ending != Outcome.Ending.COMPLETE || space.seats().pastLimit().isPresent()) {
      return true;
    }
    if (visits == limits.states() || depth == DEEPEST) {
      ending = Outcome.Ending.STATE_LIMIT;
    } else if (visits++ % LOOK_INTERVAL == 0) {
      double memory = (double) (states.bytes() + countBytes + space.bytes()) / limits.bytes();
      double nearestLimit = Math.max(memory, (double) visits / limits.states());
      progress.checkpoint(Math.min(1, Math.max(done, nearestLimit)));
      if (memory > 1) {
        ending = Outcome.Ending.MEMORY_LIMIT;
      }
    }
    return ending != Outcome.Ending.COMPLETE;
  }

  /** Walks downhill through the counted states, keeping track of who sits in which seat. */
  private Schedule shortest() {
    List<Move> moves = new ArrayList<>();
    List<String> occupants = new ArrayList<>(space.names());
    int[] state = space.start();
    space.normalise(state, occupants);
    while (distance(state) > 0) {
      StateSpace.Edge best =
          Collections.min(space.edges(state), Comparator.comparingInt(it -> distance(it.next())));
      moves.add(space.describe(state, best, occupants));
      state = best.next();
      space.normalise(state, occupants);
    }
    return new Schedule(moves, true);
  }

  private Explanation explain(Optional<Schedule> shortest, List<Schedule> all) {
    if (ending != Outcome.Ending.COMPLETE) {
      return Explanation.of(shortest, all);
    }
    List<Schedule> listed =
        Explanation.of(shortest, all.isEmpty() ? new Sampler(space, this::counted).sample() : all)
            .listed();
    if (shortest.isEmpty()) {
      return new Explanation(listed, Why.NONE);
    }
    Optional<ScheduleGraph> graph =
        states.size() > MOST_EXPLAINED
            ? Optional.empty()
            : ScheduleGraph.of(space, () -> progress.checkpoint(1));
    return new Explanation(
        listed,
        graph.map(it -> Explainer.explain(it, shortest.get())).orElse(Why.of(Why.Kind.TOO_LARGE)));
  }

  private int distance(int[] state) {
    return counted(state).shortest();
  }

  private Count counted(int[] state) {
    int[] normal = state.clone();
    space.normalise(normal, null);
    int known = states.find(normal);
    return known == VectorTable.ABSENT ? Count.NOTHING : counts.get(known);
  }

  private void list(int[] state, List<Move> moves, List<Schedule> all) {
    List<StateSpace.Edge> edges = space.edges(state);
    if (StateSpace.mayEnd(edges)) {
      all.add(new Schedule(moves, space.isBad(state)));
    }
    for (StateSpace.Edge edge : edges) {
      moves.add(space.describe(state, edge, space.names()));
      list(edge.next(), moves, all);
      moves.remove(moves.size() - 1);
    }
  }
}
