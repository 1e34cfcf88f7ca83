package cachescope.system.cluster;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The points on a circle, numbered clockwise from position 0. A point owns the arc that ends at it.
 * Where two share a position, the shard that joined later comes first.
 */
public final class Ring {
  private final Scheme.Circular scheme;
  private final long[] positions;

  /** For each point, its shard's index in {@link Placement#nodes}. */
  private final int[] shards;

  private Ring(Scheme.Circular scheme, long[] positions, int[] shards) {
    this.scheme = scheme;
    this.positions = positions;
    this.shards = shards;
  }

  static Ring empty(Scheme.Circular scheme) {
    return new Ring(scheme, new long[0], new int[0]);
  }

  /** How many positions the circle has. */
  public long size() {
    return scheme.size();
  }

  public int points() {
    return positions.length;
  }

  public long position(int point) {
    return positions[point];
  }

  public long position(Key key) {
    return scheme.position(key);
  }

  /** The index in {@link Placement#nodes} of the shard that this point stands for. */
  public int shard(int point) {
    return shards[point];
  }

  /** How many positions this point owns. */
  public long arc(int point) {
    long previous = point == 0 ? positions[points() - 1] - size() : positions[point - 1];
    return positions[point] - previous;
  }

  /** The first point at or after this position, going round past the end if need be. */
  public int successor(long position) {
    int low = 0;
    int high = points();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (positions[middle] < position) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low % points();
  }

  /** Merges a newcomer's points into the sorted ones. */
  Ring with(String node, int shard) {
    long[] added = scheme.points(node, this);
    Arrays.sort(added);
    int count = points() + added.length;
    var merged = new Ring(scheme, new long[count], new int[count]);
    int old = 0;
    int fresh = 0;
    for (int point = 0; point < count; point++) {
      boolean isNew = old == points() || (fresh < added.length && added[fresh] <= positions[old]);
      merged.shards[point] = isNew ? shard : shards[old];
      merged.positions[point] = isNew ? added[fresh++] : positions[old++];
    }
    return merged;
  }

  Ring without(int shard) {
    int[] kept = IntStream.range(0, points()).filter(point -> shards[point] != shard).toArray();
    return new Ring(
        scheme,
        Arrays.stream(kept).mapToLong(this::position).toArray(),
        Arrays.stream(kept).map(this::shard).map(s -> s > shard ? s - 1 : s).toArray());
  }
}
