package cachescope.live.load;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.InputException;
import cachescope.system.model.Value;
import cachescope.system.port.Database;
import cachescope.system.service.Settings;
import cachescope.system.service.UserService;
import cachescope.system.strategy.Interpreter;
import cachescope.system.strategy.Strategy;

/** A cache that all the threads share, and the way that the service uses it. It starts empty. */
interface Tier extends AutoCloseable {
  /** The lessons' own service, on this cache and one thread's connection. */
  UserService service(Database database);

  default void resize(int capacity) {}

  @Override
  default void close() {}

  static Tier open(Rig rig, Knobs knobs) {
    return switch (knobs.mode()) {
      case NONE -> new NoCache();
      case ASIDE -> new CaffeineAside(entries(rig, knobs));
      case THROUGH -> new CaffeineThrough(entries(rig, knobs));
      case MEMCACHED ->
          new MemcachedAside(
              rig.memcached()
                  .orElseThrow(
                      () ->
                          new InputException(
                              tr(
                                  "the mode memcached needs servers. Name them with --memcached"
                                      + " HOST:PORT.")))
                  .connect());
    };
  }

  static UserService assemble(
      Strategy strategy, cachescope.system.port.Cache cache, Database database) {
    return new UserService(
        new Interpreter(cache, database, step -> {}), Settings.DEFAULT.withStrategy(strategy));
  }

  /** The table is made at full size, as growing it would have to wait for the loads under way. */
  private static com.github.benmanes.caffeine.cache.Cache<String, Value> entries(
      Rig rig, Knobs knobs) {
    return com.github.benmanes.caffeine.cache.Caffeine.newBuilder()
        .initialCapacity(rig.users())
        .maximumSize(knobs.capacity())
        .build();
  }
}
