package cachescope.sim;

import cachescope.sim.cluster.ClusterImage;
import cachescope.sim.history.Renamable;
import java.time.Instant;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** All that a {@link World} holds, as a value. Worlds with equal images behave alike. */
public final class WorldImage implements Renamable<WorldImage> {
  final ClusterImage machines;
  final CacheServer.Image cache;
  final Instant now;

  WorldImage(ClusterImage machines, CacheServer.Image cache, Instant now) {
    this.machines = machines;
    this.cache = cache;
    this.now = now;
  }

  /** About how many entries and rows it holds. */
  public int size() {
    return machines.size() + cache.queue().size();
  }

  @Override
  public WorldImage renamed(UnaryOperator<String> rename) {
    return new WorldImage(machines.renamed(rename), cache.renamed(rename), now);
  }

  @Override
  public int role(String who) {
    return cache.role(who) + 4 * machines.role(who);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof WorldImage that
        && cache.equals(that.cache)
        && machines.equals(that.machines)
        && now.equals(that.now);
  }

  @Override
  public int hashCode() {
    return Objects.hash(machines, cache, now);
  }
}
