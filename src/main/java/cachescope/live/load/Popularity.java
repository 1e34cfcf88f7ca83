package cachescope.live.load;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Zipf's law with any exponent: user r is picked in proportion to 1 / r^skew. */
final class Popularity {
  private final double[] cumulative;

  Popularity(int users, double skew) {
    cumulative = new double[users];
    double sum = 0;
    for (int user = 1; user <= users; user++) {
      sum += Math.pow(user, -skew);
      cumulative[user - 1] = sum;
    }
  }

  /** An id from 1 up. */
  int pick(RandomGenerator random) {
    int found =
        Arrays.binarySearch(cumulative, random.nextDouble(cumulative[cumulative.length - 1]));
    return found >= 0 ? found + 1 : -found;
  }
}
