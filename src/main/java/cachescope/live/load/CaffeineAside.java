package cachescope.live.load;

import cachescope.system.model.Value;
import cachescope.system.port.Database;
import cachescope.system.service.UserService;
import cachescope.system.strategy.Strategies;
import com.github.benmanes.caffeine.cache.Cache;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.Condition;

/** The service talks to both stores, and Caffeine is only a bounded map. */
record CaffeineAside(Cache<String, Value> entries) implements Tier, PlainCache {
  @Override
  public UserService service(Database database) {
    return Tier.assemble(Strategies.WRITE_THEN_DELETE, this, database);
  }

  @Override
  public void resize(int capacity) {
    entries.policy().eviction().orElseThrow().setMaximum(capacity);
  }

  @Override
  public Optional<Value> get(String key, OnMiss onMiss) {
    return Optional.ofNullable(entries.getIfPresent(key));
  }

  @Override
  public boolean set(String key, Value value, Duration ttl, Condition condition) {
    entries.put(key, value);
    return true;
  }

  @Override
  public boolean delete(String key) {
    return entries.asMap().remove(key) != null;
  }
}
