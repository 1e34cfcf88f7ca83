package cachescope.live.load;

import java.util.OptionalDouble;

/** Counts durations in buckets that are each 4% wider than the last, so its size is fixed. */
final class Latencies {
  private static final double LOG_GROWTH = Math.log(1.04);
  private static final double NANOS_PER_MILLI = 1e6;

  private final long[] counts = new long[bucket(Long.MAX_VALUE) + 1];
  private long total;

  void add(long nanos) {
    counts[bucket(nanos)]++;
    total++;
  }

  /** The least duration that this percentage did not exceed, to within 2%. */
  OptionalDouble percentileMillis(int percent) {
    if (total == 0) {
      return OptionalDouble.empty();
    }
    int bucket = 0;
    for (long seen = counts[0]; seen * 100 < total * percent; seen += counts[bucket]) {
      bucket++;
    }
    return OptionalDouble.of(Math.exp((bucket + 0.5) * LOG_GROWTH) / NANOS_PER_MILLI);
  }

  private static int bucket(long nanos) {
    return (int) (Math.log((double) Math.max(1, nanos)) / LOG_GROWTH);
  }
}
