package cachescope.live;

import cachescope.system.model.CacheLocation;
import cachescope.system.model.Value;
import java.time.Duration;
import java.util.Optional;

/**
 * One run's keys in a cache that is outside this program, where others can change them too. A
 * server that fails gives an {@link InputException}. A time to live of zero is no expiry.
 */
public interface RemoteCache extends AutoCloseable {
  CacheLocation location();

  Optional<Value> get(String key);

  /** Tells whether the value was stored. */
  boolean set(String key, Value value, Duration ttl);

  /** Stores the value only if there is no entry, and tells whether it did. */
  boolean add(String key, Value value, Duration ttl);

  /** Tells whether there was an entry. */
  boolean delete(String key);

  /** Removes this run's keys, and no others. */
  @Override
  void close();
}
