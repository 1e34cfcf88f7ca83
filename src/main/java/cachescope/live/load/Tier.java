package cachescope.live.load;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.system.model.InputException;
import cachescope.system.port.Database;
import cachescope.system.service.Settings;
import cachescope.system.service.UserService;
import cachescope.system.strategy.Interpreter;
import cachescope.system.strategy.Strategy;
import java.util.Optional;

/** A cache that all the threads share, and the way that the service uses it. It starts empty. */
interface Tier extends AutoCloseable {
  /** The lessons' own service, on this cache and one thread's connection. */
  UserService service(Database database);

  /** Makes a call, once whatever it must wait for is free. Only a programmable mode takes any. */
  default Result perform(Operation.OnCache operation) {
    throw new IllegalStateException("this mode runs no code but its own");
  }

  /** Frees what this thread's request still holds, and gives the key of a lock among that. */
  default Optional<String> release() {
    return Optional.empty();
  }

  /** Ends every wait, now and from now on, with a {@link CancellationException}. */
  default void callOff() {}

  /** Its entries, if they are in this program's memory. */
  default Optional<Entries> entries() {
    return Optional.empty();
  }

  default void adjust(Knobs knobs) {
    entries().ifPresent(it -> it.adjust(knobs));
  }

  @Override
  default void close() {}

  static Tier open(Rig rig, Knobs knobs) {
    return switch (knobs.mode()) {
      case NONE -> new NoCache();
      case ASIDE -> new CaffeineAside(new Entries(rig, knobs), knobs.strategy());
      case THROUGH -> new CaffeineThrough(new Entries(rig, knobs));
      case MEMCACHED ->
          new MemcachedAside(
              rig.memcached()
                  .orElseThrow(
                      () ->
                          new InputException(
                              tr(
                                  "the mode memcached needs servers. Name them with --memcached"
                                      + " HOST:PORT.")))
                  .connect(),
              knobs);
    };
  }

  static UserService assemble(
      Strategy strategy, cachescope.system.port.Cache cache, Database database) {
    return new UserService(
        new Interpreter(cache, database, step -> {}), Settings.DEFAULT.withStrategy(strategy));
  }
}
