package cachescope.sim.cluster;

import java.util.List;

/**
 * Where a partition is, while that is not simply where it belongs.
 *
 * @param holders the shards that answer for it
 * @param spares shards with a copy that nobody reads: made ahead of a switch, or left on a dead one
 */
public record Transfer(List<String> holders, List<String> spares) {
  Transfer withoutSpare(String shard) {
    return new Transfer(holders, spares.stream().filter(it -> !it.equals(shard)).toList());
  }
}
