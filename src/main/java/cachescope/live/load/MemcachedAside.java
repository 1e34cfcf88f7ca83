package cachescope.live.load;

import cachescope.live.RemoteCache;
import cachescope.system.model.Value;
import cachescope.system.port.Database;
import cachescope.system.service.UserService;
import cachescope.system.strategy.Strategies;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.Condition;

/** Cache-aside on real servers, under a key prefix of its own. Closing deletes only those keys. */
record MemcachedAside(RemoteCache servers) implements Tier, PlainCache {
  @Override
  public UserService service(Database database) {
    return Tier.assemble(Strategies.WRITE_THEN_DELETE, this, database);
  }

  @Override
  public void close() {
    servers.close();
  }

  @Override
  public Optional<Value> get(String key, OnMiss onMiss) {
    return servers.get(key);
  }

  @Override
  public boolean set(String key, Value value, Duration ttl, Condition condition) {
    return servers.set(key, value, ttl);
  }

  @Override
  public boolean delete(String key) {
    return servers.delete(key);
  }
}
