package cachescope.sim;

import cachescope.system.cache.CacheChange;
import cachescope.system.cache.Item;
import cachescope.system.cache.MemoryCache;
import cachescope.system.eviction.Structure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The state of a {@link CacheServer}, as a value. */
record CacheImage(
    Entries entries,
    Map<String, CacheServer.Lease> leases,
    Map<String, String> locks,
    List<Map.Entry<String, CacheServer.QueuedWrite>> queue) {

  /** A cache that is never changed again, equal to any with the same items and the same victims. */
  static final class Entries {
    private final MemoryCache frozen;
    private final Structure<String> structure;
    private final List<Item> items;

    Entries(MemoryCache cache) {
      frozen = cache.copy(change -> {});
      structure = cache.structure();
      items = cache.keys().stream().map(key -> cache.peek(key).orElseThrow()).toList();
    }

    MemoryCache thaw(Consumer<CacheChange> listener) {
      return frozen.copy(listener);
    }

    int size() {
      return items.size();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Entries that
          && items.equals(that.items)
          && structure.equals(that.structure);
    }

    @Override
    public int hashCode() {
      return 31 * items.hashCode() + structure.hashCode();
    }
  }

  boolean hasLeaseOf(String who) {
    return leases.values().stream().anyMatch(lease -> lease.holder().equals(who));
  }

  CacheImage renamed(UnaryOperator<String> rename) {
    Map<String, CacheServer.Lease> otherLeases = new HashMap<>(leases);
    otherLeases.replaceAll(
        (key, lease) -> new CacheServer.Lease(rename.apply(lease.holder()), lease.expiresAt()));
    Map<String, String> otherLocks = new HashMap<>(locks);
    otherLocks.replaceAll((key, holder) -> rename.apply(holder));
    return new CacheImage(entries, Map.copyOf(otherLeases), Map.copyOf(otherLocks), queue);
  }
}
