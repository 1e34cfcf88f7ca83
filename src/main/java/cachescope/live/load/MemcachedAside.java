package cachescope.live.load;

import cachescope.live.RemoteCache;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.system.port.Cache;
import cachescope.system.port.Database;
import cachescope.system.service.UserService;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/** Cache-aside on real servers, under a key prefix of its own. Closing deletes only those keys. */
final class MemcachedAside implements Tier {
  private final RemoteCache servers;
  private volatile Knobs knobs;

  MemcachedAside(RemoteCache servers, Knobs knobs) {
    this.servers = servers;
    this.knobs = knobs;
  }

  @Override
  public UserService service(Database database) {
    return Tier.assemble(knobs.strategy(), new StepCache(this), database);
  }

  @Override
  public void adjust(Knobs next) {
    knobs = next;
  }

  @Override
  public void close() {
    servers.close();
  }

  @Override
  public Result perform(Operation.OnCache operation) {
    String key = operation.key();
    return switch (operation.kind()) {
      case CACHE_GET ->
          servers.get(key).<Result>map(Result.Hit::new).orElse(new Result.Miss(false));
      case CACHE_SET -> new Result.Flag(store((Operation.Put) operation));
      case CACHE_DELETE -> new Result.Flag(servers.delete(key));
      default -> throw new IllegalStateException(operation + " is refused before it runs");
    };
  }

  private boolean store(Operation.Put put) {
    Duration ttl =
        put.ttl().isZero() ? knobs.lifetime().draw(ThreadLocalRandom.current()) : put.ttl();
    return put.condition() == Cache.Condition.ABSENT
        ? servers.add(put.key(), put.value(), ttl)
        : servers.set(put.key(), put.value(), ttl);
  }
}
