package cachescope.live.load;

import cachescope.system.model.Value;
import cachescope.system.port.Cache;
import cachescope.system.port.Write;
import java.time.Duration;

/** A cache with no leases, locks or queued writes, for the modes whose steps are fixed. */
interface PlainCache extends Cache {
  @Override
  default void setDirty(String key, Value value, Duration ttl, Write write) {
    throw new UnsupportedOperationException("write-behind");
  }

  @Override
  default void lock(String key) {
    throw new UnsupportedOperationException("lock");
  }

  @Override
  default void unlock(String key) {
    throw new UnsupportedOperationException("unlock");
  }
}
