package cachescope.live.load;

import cachescope.system.model.Value;
import cachescope.system.port.Database;
import cachescope.system.service.UserService;
import cachescope.system.strategy.Strategies;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.Condition;

/** Every request goes to the database. */
final class NoCache implements Tier, PlainCache {
  @Override
  public UserService service(Database database) {
    return Tier.assemble(Strategies.DATABASE_ONLY, this, database);
  }

  @Override
  public Optional<Value> get(String key, OnMiss onMiss) {
    return Optional.empty();
  }

  @Override
  public boolean set(String key, Value value, Duration ttl, Condition condition) {
    return false;
  }

  @Override
  public boolean delete(String key) {
    return false;
  }
}
