package cachescope.sim.search;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Picks schedules at even intervals from all the bad ones, or all the good, by their counts alone.
 * The nth is found by walking down, past each move that has fewer schedules than are left to skip.
 */
final class Sampler {
  private static final int OF_EACH = 8;

  private final StateSpace space;
  private final Function<int[], Count> counts;

  /** {@code counts} knows every state of the space. */
  Sampler(StateSpace space, Function<int[], Count> counts) {
    this.space = space;
    this.counts = counts;
  }

  List<Schedule> sample() {
    List<Schedule> sample = new ArrayList<>();
    for (boolean bad : List.of(true, false)) {
      BigInteger total = count(space.start(), bad);
      int size = total.min(BigInteger.valueOf(OF_EACH)).intValue();
      for (int index = 0; index < size; index++) {
        // With the bits reversed, the first few are spread out as well as the whole.
        int part =
            size == OF_EACH
                ? Integer.reverse(index) >>> Integer.numberOfLeadingZeros(OF_EACH - 1)
                : index;
        sample.add(
            nth(total.multiply(BigInteger.valueOf(part)).divide(BigInteger.valueOf(size)), bad));
      }
    }
    return sample;
  }

  private Schedule nth(BigInteger rank, boolean bad) {
    List<Move> moves = new ArrayList<>();
    List<String> occupants = new ArrayList<>(space.names());
    int[] state = space.start();
    BigInteger left = rank;
    while (true) {
      space.normalise(state, occupants);
      List<StateSpace.Edge> edges = space.edges(state);
      if (StateSpace.mayEnd(edges) && space.isBad(state) == bad) {
        if (left.signum() == 0) {
          return new Schedule(moves, bad);
        }
        left = left.subtract(BigInteger.ONE);
      }
      int index = 0;
      for (; count(edges.get(index).next(), bad).compareTo(left) <= 0; index++) {
        left = left.subtract(count(edges.get(index).next(), bad));
      }
      moves.add(space.describe(state, edges.get(index), occupants));
      state = edges.get(index).next();
    }
  }

  private BigInteger count(int[] state, boolean bad) {
    Count count = counts.apply(state);
    return bad ? count.bad() : count.schedules().subtract(count.bad());
  }
}
