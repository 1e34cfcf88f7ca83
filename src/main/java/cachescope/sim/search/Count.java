package cachescope.sim.search;

import java.math.BigInteger;

/**
 * The schedules that lead on from one state.
 *
 * @param shortest the fewest moves to a bad end, or {@link #NEVER}
 */
record Count(BigInteger schedules, BigInteger bad, BigInteger stuck, int shortest) {
  static final int NEVER = Integer.MAX_VALUE;
  static final Count NOTHING = new Count(BigInteger.ZERO, BigInteger.ZERO, BigInteger.ZERO, NEVER);

  /** Of a state in which the schedule is over. */
  static Count end(boolean bad, boolean stuck) {
    return new Count(BigInteger.ONE, oneIf(bad), oneIf(stuck), bad ? 0 : NEVER);
  }

  /** With the schedules of a state that is one move further on. */
  Count plus(Count next) {
    return new Count(
        schedules.add(next.schedules),
        bad.add(next.bad),
        stuck.add(next.stuck),
        next.shortest < shortest ? next.shortest + 1 : shortest);
  }

  /** About how much memory it takes. */
  int bytes() {
    return 40 + bytes(schedules) + bytes(bad) + bytes(stuck);
  }

  private static int bytes(BigInteger number) {
    return number.signum() == 0 ? 0 : 64 + number.bitLength() / Byte.SIZE;
  }

  private static BigInteger oneIf(boolean yes) {
    return yes ? BigInteger.ONE : BigInteger.ZERO;
  }
}
