package cachescope.sim.lanes;

import cachescope.system.eviction.Structure;
import java.util.List;
import java.util.function.Supplier;

/**
 * A cache at one moment, and how it came there.
 *
 * @param id tells it from the caches beside it
 * @param order the keys, next victim first
 * @param before the structure before the latest turn, which takes work to find
 * @param turns all of them so far
 */
public record LaneState(
    String id,
    String title,
    int capacity,
    List<String> order,
    Structure<String> structure,
    Supplier<Structure<String>> before,
    List<Turn> turns,
    int hits,
    int misses) {
  public boolean full() {
    return order.size() == capacity;
  }
}
