package cachescope.sim;

import cachescope.sim.history.Renamable;
import java.time.Instant;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** All that a {@link World} holds, as a value. Worlds with equal images behave alike. */
public final class WorldImage implements Renamable<WorldImage> {
  final CacheImage cache;
  final DatabaseImage database;
  final Instant now;

  WorldImage(CacheImage cache, DatabaseImage database, Instant now) {
    this.cache = cache;
    this.database = database;
    this.now = now;
  }

  /** About how many entries and rows it holds. */
  public int size() {
    return cache.entries().size() + cache.queue().size() + database.rows().size();
  }

  @Override
  public WorldImage renamed(UnaryOperator<String> rename) {
    return new WorldImage(cache.renamed(rename), database.renamed(rename), now);
  }

  @Override
  public int role(String who) {
    return (cache.hasLeaseOf(who) ? 1 : 0)
        + (cache.locks().containsValue(who) ? 2 : 0)
        + (database.open().containsKey(who) ? 4 : 0);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof WorldImage that
        && cache.equals(that.cache)
        && database.equals(that.database)
        && now.equals(that.now);
  }

  @Override
  public int hashCode() {
    return Objects.hash(cache, database, now);
  }
}
