package cachescope.live.load;

import cachescope.system.model.Profile;
import cachescope.system.model.Row;
import cachescope.system.model.Value;
import cachescope.system.port.Database;
import cachescope.system.service.CacheKeys;
import cachescope.system.service.UserService;
import cachescope.system.strategy.Strategies;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.Condition;

/**
 * The service talks to the cache alone. Caffeine loads and writes under its own lock on the key, so
 * an old row can never be stored after a newer one, and a crowd that misses one key loads it once.
 */
record CaffeineThrough(Entries store) implements Tier {
  @Override
  public UserService service(Database database) {
    return Tier.assemble(
        Strategies.CACHE_ONLY, new Front(store, new NoCache().service(database)), database);
  }

  @Override
  public Optional<Entries> entries() {
    return Optional.of(store);
  }

  private record Front(Entries entries, UserService behind) implements PlainCache {
    @Override
    public Optional<Value> get(String key, OnMiss onMiss) {
      return Optional.of(entries.load(key, () -> load(key)));
    }

    @Override
    public boolean set(String key, Value value, Duration ttl, Condition condition) {
      entries.write(key, () -> save(key, value));
      return true;
    }

    @Override
    public boolean delete(String key) {
      throw new UnsupportedOperationException("a load run removes no user");
    }

    private Value load(String key) {
      return behind.get(id(key)).map(user -> user.toRow().encode()).orElse(Row.NOT_FOUND);
    }

    private Value save(String key, Value value) {
      behind.save(Profile.from(id(key), Row.decode(value).orElseThrow()));
      return value;
    }

    private static long id(String key) {
      return Long.parseLong(key.substring(CacheKeys.USER.length()));
    }
  }
}
