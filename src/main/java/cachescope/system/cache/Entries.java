package cachescope.system.cache;

import cachescope.system.eviction.Policy;
import java.time.Instant;
import java.util.Optional;

/** Where a cache keeps its entries: in one {@link MemoryCache}, or spread over several. */
public interface Entries {
  Optional<Item> get(String key);

  void set(String key, Item item, Instant now);

  boolean delete(String key);

  boolean expireNow(String key);

  void expire(Instant now);

  void clear();

  void configure(Policy newPolicy, int newCapacity);

  int capacity();
}
