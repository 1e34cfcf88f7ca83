package cachescope.sim.search;

import cachescope.sim.Simulation;
import java.util.List;
import java.util.Optional;

/** The moves among which a search would choose first. */
public final class NextMoves {
  private NextMoves() {}

  /** It leaves the simulation as it was. */
  public static List<Move> of(Simulation simulation, Question question) {
    try (StateSpace space = new StateSpace(simulation, question, Reduction.all())) {
      Optional<List<Move>> moves = Optional.empty();
      while (moves.isEmpty()) {
        moves = attempt(space);
      }
      return moves.get();
    }
  }

  private static Optional<List<Move>> attempt(StateSpace space) {
    try {
      int[] state = space.start();
      return Optional.of(
          space.edges(state).stream()
              .map(edge -> space.describe(state, edge, space.names()))
              .toList());
    } catch (StateSpace.Outgrown again) {
      return Optional.empty();
    }
  }
}
