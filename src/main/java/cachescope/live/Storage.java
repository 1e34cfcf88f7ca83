package cachescope.live;

import cachescope.system.cache.Item;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The cache behind a {@link MemcachedServer}. The server has a thread for each client, and calls
 * the other methods only inside {@link #atomically}. Any of them may throw a {@link Refusal}.
 */
public interface Storage {
  /**
   * Runs one command with nothing else touching the cache, and with expired entries gone. It may
   * run it on another thread, if it waits for it.
   */
  <T> T atomically(Supplier<T> command);

  /** Reads an entry, which counts as a use. */
  Optional<Item> get(String key);

  /** Looks at an entry without the policy noticing. */
  Optional<Item> peek(String key);

  /**
   * Stores an entry, or returns false if there is no room. An item that has already expired just
   * ends the old one. Reads must give back the same {@link Value} instance, as its identity is what
   * {@code cas} compares.
   */
  boolean set(String key, Item item);

  /** Removes an entry, and tells whether there was one. */
  boolean delete(String key);

  void flush();

  Instant now();

  int size();

  /** Figures to add to the reply to {@code stats}, under memcached's names. */
  default Map<String, Long> stats() {
    return Map.of();
  }
}
