package cachescope.sim.ring;

import cachescope.system.cluster.Key;
import cachescope.system.cluster.Placement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The keys that changed shard when shards joined or left.
 *
 * @param gained how many arrived at each shard that got any
 * @param lost how many left each shard that gave any
 * @param sample the first few
 */
public record Handover(
    Placement before,
    int count,
    Map<String, Integer> gained,
    Map<String, Integer> lost,
    List<Trip> sample) {
  private static final int SAMPLE = 40;

  /** One key's change of shard. */
  public record Trip(Key key, String from, String to) {}

  public int gained(String shard) {
    return gained.getOrDefault(shard, 0);
  }

  /** Counts the keys as they are placed twice. */
  static final class Counter {
    private final Placement before;
    private final Map<String, Integer> gained = new HashMap<>();
    private final Map<String, Integer> lost = new HashMap<>();
    private final List<Trip> sample = new ArrayList<>();
    private int count;

    Counter(Placement before) {
      this.before = before;
    }

    void placed(Key key, String to) {
      String from = before.nodes().get(before.shard(key));
      if (!from.equals(to)) {
        gained.merge(to, 1, Integer::sum);
        lost.merge(from, 1, Integer::sum);
        if (count++ < SAMPLE) {
          sample.add(new Trip(key, from, to));
        }
      }
    }

    Handover move() {
      return new Handover(before, count, Map.copyOf(gained), Map.copyOf(lost), List.copyOf(sample));
    }
  }
}
