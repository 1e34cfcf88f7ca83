package cachescope.sim.search;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.Simulation;
import cachescope.sim.replay.Progress;
import cachescope.sim.trace.Card;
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

  private final StateSpace space;
  private final Limits limits;
  private final boolean merges;
  private final Progress progress;
  private final VectorTable states;
  private final List<Count> counts = new ArrayList<>();
  private Outcome.Ending ending = Outcome.Ending.COMPLETE;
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
    try (StateSpace space = new StateSpace(simulation, question, reductions)) {
      return new Search(space, limits, reductions.contains(Reduction.MERGE_STATES), progress)
          .outcome(question, Coverage.of(simulation, question.property()));
    }
  }

  private Outcome outcome(Question question, Coverage coverage) {
    Count total = count(space.start(), 0, 1);
    List<Schedule> all = new ArrayList<>();
    if (ending == Outcome.Ending.COMPLETE
        && total.schedules().compareTo(BigInteger.valueOf(Outcome.MOST_LISTED)) <= 0) {
      list(space.start(), new ArrayList<>(), all);
    }
    progress.checkpoint(1);
    return new Outcome(
        question,
        space.names(),
        total.schedules(),
        total.bad(),
        total.stuck(),
        total.shortest() == Count.NEVER ? Optional.empty() : Optional.of(shortest()),
        List.copyOf(all),
        states.size(),
        ending,
        coverage);
  }

  /** For the progress bar, this state stands for a share of the search, after what is done. */
  private Count count(int[] state, double done, double share) {
    space.normalise(state, null);
    int known = states.find(state);
    if (known != VectorTable.ABSENT && merges) {
      return counts.get(known);
    }
    if (mustStop(done)) {
      return Count.NOTHING;
    }
    List<StateSpace.Edge> edges = space.edges(state);
    Count count =
        edges.isEmpty() ? Count.end(space.isBad(state), space.isStuck(state)) : Count.NOTHING;
    for (int index = 0; index < edges.size(); index++) {
      double part = share / edges.size();
      count = count.plus(count(edges.get(index).next(), done + index * part, part));
    }
    if (known == VectorTable.ABSENT) {
      states.add(state);
      counts.add(count);
      countBytes += count.bytes();
    }
    return count;
  }

  private boolean mustStop(double done) {
    if (ending != Outcome.Ending.COMPLETE) {
      return true;
    }
    if (visits == limits.states()) {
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

  private int distance(int[] state) {
    int[] normal = state.clone();
    space.normalise(normal, null);
    int known = states.find(normal);
    return known == VectorTable.ABSENT ? Count.NEVER : counts.get(known).shortest();
  }

  private void list(int[] state, List<Move> moves, List<Schedule> all) {
    List<StateSpace.Edge> edges = space.edges(state);
    if (edges.isEmpty()) {
      all.add(new Schedule(moves, space.isBad(state)));
    }
    for (StateSpace.Edge edge : edges) {
      moves.add(space.describe(state, edge, space.names()));
      list(edge.next(), moves, all);
      moves.remove(moves.size() - 1);
    }
  }
}
