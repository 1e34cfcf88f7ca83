package cachescope.sim.ring;

import cachescope.system.cluster.Key;
import cachescope.system.cluster.Placement;
import cachescope.system.cluster.Scheme;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How one scheme spreads the keys. Every key is counted once, here, so that a picture costs the
 * same however many there are.
 */
public final class Spread {
  /** Into how many equal slices a ring is cut, to count the keys in each. */
  public static final int SECTORS = 60;

  private final Placement placement;
  private final int[] loads;
  private final int[] sectors;
  private final Optional<Handover> move;

  private Spread(Placement placement, int[] loads, int[] sectors, Optional<Handover> move) {
    this.placement = placement;
    this.loads = loads;
    this.sectors = sectors;
    this.move = move;
  }

  public static Spread of(Placement placement, Stream<Key> keys) {
    int[] loads = new int[placement.nodes().size()];
    return new Spread(placement, loads, new int[SECTORS], Optional.empty()).plus(keys);
  }

  public Placement placement() {
    return placement;
  }

  public Scheme scheme() {
    return placement.scheme();
  }

  /** What the latest step moved, if it changed the shards. */
  public Optional<Handover> move() {
    return move;
  }

  public String owner(Key key) {
    return placement.nodes().get(placement.shard(key));
  }

  /** How many keys a shard holds. One that has left holds none. */
  public int load(String shard) {
    int index = placement.nodes().indexOf(shard);
    return index < 0 ? 0 : loads[index];
  }

  /** How many keys a shard held before the latest step. */
  public int loadBefore(String shard) {
    return load(shard)
        + move.map(it -> it.lost().getOrDefault(shard, 0) - it.gained(shard)).orElse(0);
  }

  public int keys() {
    return IntStream.of(loads).sum();
  }

  public int keysInSector(int sector) {
    return sectors[sector];
  }

  public String busiest() {
    return Collections.max(placement.nodes(), Comparator.comparingInt(this::load));
  }

  /** The busiest shard's load over the average. 1 is perfectly even. */
  public double imbalance() {
    return keys() == 0 ? 1 : (double) load(busiest()) * loads.length / keys();
  }

  /** The share of the keys that the latest step moved, from 0 to 1. */
  public double movedShare() {
    return (double) move.map(Handover::count).orElse(0) / Math.max(1, keys());
  }

  /** The same keys, which are given again, on other shards. */
  public Spread movedTo(Placement after, Stream<Key> keys) {
    int[] counted = new int[after.nodes().size()];
    Handover.Counter counter = new Handover.Counter(placement);
    keys.forEach(
        key -> {
          int shard = after.shard(key);
          counted[shard]++;
          counter.placed(key, after.nodes().get(shard));
        });
    return new Spread(after, counted, sectors, Optional.of(counter.move()));
  }

  Spread plus(Stream<Key> keys) {
    Spread more = new Spread(placement, loads.clone(), sectors.clone(), Optional.empty());
    keys.forEach(more::count);
    return more;
  }

  /** With the latest move forgotten. */
  Spread settled() {
    return new Spread(placement, loads, sectors, Optional.empty());
  }

  private void count(Key key) {
    loads[placement.shard(key)]++;
    placement
        .ring()
        .ifPresent(ring -> sectors[(int) (ring.position(key) * SECTORS / ring.size())]++);
  }
}
