package cachescope.sim.cluster;

import cachescope.system.cache.CacheChange;
import cachescope.system.cache.Item;
import cachescope.system.cache.MemoryCache;
import cachescope.system.eviction.Policy;
import cachescope.system.eviction.Structure;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The entries in one machine's memory. It saves itself only if it has changed since it last did.
 */
public final class Memory {
  private final String machine;
  private final BiConsumer<Memory, CacheChange> listener;
  private MemoryCache cache;
  private @Nullable Image saved;

  /** A cache that is never changed again, equal to any with the same items and the same victims. */
  static final class Image {
    private final MemoryCache frozen;
    private final Structure<String> structure;
    private final List<Item> items;
    private final int hash;

    private Image(MemoryCache cache) {
      frozen = cache.copy(change -> {});
      structure = cache.structure();
      items = cache.keys().stream().map(key -> cache.peek(key).orElseThrow()).toList();
      hash = 31 * items.hashCode() + structure.hashCode();
    }

    /** Counts a long value as several. */
    int size() {
      return items.size() + (int) (frozen.bytes() >> 8);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return this == other
          || (other instanceof Image that
              && items.equals(that.items)
              && structure.equals(that.structure));
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  Memory(String machine, Policy policy, int capacity, BiConsumer<Memory, CacheChange> listener) {
    this.machine = machine;
    this.listener = listener;
    cache = new MemoryCache(policy, capacity, this::heard);
  }

  public String machine() {
    return machine;
  }

  public MemoryCache cache() {
    return cache;
  }

  Image image() {
    if (saved == null) {
      saved = new Image(cache);
    }
    return saved;
  }

  /** Tells whether that was a change. */
  @SuppressWarnings("ReferenceEquality") // Only a short cut: copying is right in any case.
  boolean restore(Image image) {
    if (saved == image) {
      return false;
    }
    copy(image.frozen);
    saved = image;
    return true;
  }

  void copy(MemoryCache other) {
    cache = other.copy(this::heard);
    saved = null;
  }

  private void heard(CacheChange change) {
    saved = null;
    listener.accept(this, change);
  }
}
