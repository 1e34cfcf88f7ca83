package cachescope.sim.search;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * One way for a race to go, up to where nothing more can happen.
 *
 * @param bad whether it breaks the property that was checked
 */
public record Schedule(List<Move> moves, boolean bad) {
  public Schedule {
    moves = List.copyOf(moves);
  }

  /** "R, R, W, W, R". */
  public String label() {
    return moves.stream().map(Move::label).collect(joining(", "));
  }
}
