package cachescope.live.load;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.live.MemcachedAddresses;
import cachescope.sim.sizing.Figures;
import cachescope.system.store.Engine;
import cachescope.system.strategy.Strategies;
import java.util.Optional;

/**
 * What is fixed for the length of a run.
 *
 * <p>With the default knobs, the default threads ask for about 4,000 requests a second and the
 * database can answer 400. So it copes only while nine in ten requests hit, and needs several
 * seconds to refill an emptied cache that far. Both rates are set by waits, not by the processor,
 * so they are much the same on any machine and leave it nearly idle.
 *
 * @param connections how many threads may use their connection at a time
 * @param pauseMillis how long a thread rests after each reply
 * @param own what the threads run, if it is not the user service
 */
public record Rig(
    Engine engine,
    Optional<MemcachedAddresses> memcached,
    int users,
    int threads,
    int connections,
    double pauseMillis,
    Optional<OwnCode> own) {
  public static final Rig DEFAULT = new Rig(Engine.H2, Optional.empty(), 5_000, 32, 4, 8);

  public Rig {
    Bounds.require("the number of threads", threads, 1, 256);
    // Each thread may be editing a user of its own.
    Bounds.require("with " + threads + " threads, the number of users", users, threads, 100_000);
    Bounds.require("the number of connections", connections, 1, 256);
    Bounds.require("the pause in ms", pauseMillis, 0, 1_000);
    connections = Math.min(connections, threads);
  }

  public Rig(
      Engine engine,
      Optional<MemcachedAddresses> memcached,
      int users,
      int threads,
      int connections,
      double pauseMillis) {
    this(engine, memcached, users, threads, connections, pauseMillis, Optional.empty());
  }

  public Rig on(Engine newEngine, Optional<MemcachedAddresses> servers) {
    return new Rig(newEngine, servers, users, threads, connections, pauseMillis, own);
  }

  public Rig running(Optional<OwnCode> code) {
    return new Rig(engine, memcached, users, threads, connections, pauseMillis, code);
  }

  /** What runs, and on which cache. */
  public String title(Knobs knobs) {
    boolean usual = own.isEmpty() && knobs.strategy().equals(Strategies.WRITE_THEN_DELETE);
    return usual || !knobs.mode().programmable()
        ? knobs.mode().title()
        : tr(
            "{0} on {1}",
            own.map(OwnCode::title).orElse(knobs.strategy().name()),
            knobs.mode() == Mode.MEMCACHED ? "memcached" : "Caffeine");
  }

  /** How the load is made, which a reader of its figures has to know. */
  public String method() {
    return trn(
        connections,
        "Closed loop: {1} threads each ask for one of {2} users, wait for the reply, then pause {3}"
            + " ms. {4} runs {0} statement at a time.",
        "Closed loop: {1} threads each ask for one of {2} users, wait for the reply, then pause {3}"
            + " ms. {4} runs {0} statements at a time.",
        threads,
        Figures.whole(users),
        Knobs.plain(pauseMillis),
        engine.title());
  }
}
