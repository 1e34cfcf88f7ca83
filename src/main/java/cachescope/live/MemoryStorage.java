package cachescope.live;

import cachescope.system.cache.CacheChange;
import cachescope.system.cache.Item;
import cachescope.system.cache.MemoryCache;
import cachescope.system.eviction.Policy;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A cache of its own for the server, which evicts to stay within both entries and bytes. */
public final class MemoryStorage implements Storage {
  /** memcached's default. */
  public static final long DEFAULT_BYTES = 64L << 20;

  /** About what the maps, links and records around one entry take. */
  private static final int ENTRY_OVERHEAD_BYTES = 320;

  private final MemoryCache cache;
  private final long mostBytes;
  private final InstantSource clock;
  private long evictions;

  public MemoryStorage(Policy policy, int capacity, long mostBytes, InstantSource clock) {
    this.cache = new MemoryCache(policy, capacity, this::count);
    this.mostBytes = mostBytes;
    this.clock = clock;
  }

  private void count(CacheChange change) {
    if (change instanceof CacheChange.Evicted) {
      evictions++;
    }
  }

  @Override
  public synchronized <T> T atomically(Supplier<T> command) {
    cache.expire(now());
    return command.get();
  }

  @Override
  public Optional<Item> get(String key) {
    return cache.get(key);
  }

  @Override
  public Optional<Item> peek(String key) {
    return cache.peek(key);
  }

  @Override
  public boolean set(String key, Item item) {
    long needed = cost(key, item);
    if (needed > mostBytes) {
      return false;
    }
    // Room is made first: afterwards, the policy might pick the new entry itself.
    while (item.expiresAt().isAfter(now()) && bytesBesides(key) + needed > mostBytes) {
      cache.evict();
    }
    cache.set(key, item, now());
    return true;
  }

  private long bytesBesides(String key) {
    return bytes() - cache.peek(key).map(old -> cost(key, old)).orElse(0L);
  }

  private long bytes() {
    return cache.bytes() + (long) cache.size() * ENTRY_OVERHEAD_BYTES;
  }

  private static long cost(String key, Item item) {
    return (long) key.length() + item.value().length() + ENTRY_OVERHEAD_BYTES;
  }

  @Override
  public boolean delete(String key) {
    return cache.delete(key);
  }

  @Override
  public void flush() {
    cache.clear();
  }

  @Override
  public Instant now() {
    return clock.instant();
  }

  @Override
  public int size() {
    return cache.size();
  }

  @Override
  public Map<String, Long> stats() {
    return Map.of("bytes", bytes(), "limit_maxbytes", mostBytes, "evictions", evictions);
  }
}
