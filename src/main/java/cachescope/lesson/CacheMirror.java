package cachescope.lesson;

import cachescope.lesson.command.Context;
import cachescope.lesson.command.Spec;
import cachescope.lesson.command.Statement;
import cachescope.lesson.command.Words;
import cachescope.live.RemoteCache;
import cachescope.sim.Simulation;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.system.cache.Expiry;
import cachescope.system.cache.Item;
import cachescope.system.cache.MemoryCache;
import cachescope.system.model.CacheLocation;
import cachescope.system.model.Value;
import cachescope.system.port.Cache;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Sends a run's cache operations to a real server, whose answers are what the requests get. The
 * built-in cache only mirrors them for the picture, and gives way wherever the two disagree.
 */
final class CacheMirror {
  private static final List<String> RESTART = List.of("restart", "cache");
  private static final Set<String> CLAIMS_ON_NAMED_KEYS = Set.of("stale", "fresh", "keys");
  private static final Set<String> CLAIMS_ON_ALL_ENTRIES = Set.of("keys", "broken", "kept");

  private final Simulation simulation;
  private final RemoteCache remote;

  private CacheMirror(Simulation simulation, RemoteCache remote) {
    this.simulation = simulation;
    this.remote = remote;
  }

  static CacheMirror attach(Simulation simulation, RemoteCache remote) {
    CacheMirror mirror = new CacheMirror(simulation, remote);
    CacheLocation location = remote.location();
    simulation.world().divertCache(mirror::perform);
    simulation.configure(
        "The cache is "
            + location.title()
            + ". Its keys start with "
            + location.prefix()
            + " there.",
        settings -> settings.withMemcached(location));
    return mirror;
  }

  /** Runs a statement, and refuses it if it turns out to need what the server cannot give. */
  void run(Statement statement, Context context) {
    RemoteLimits.check(statement.spec());
    List<String> words = statement.spec().words();
    if (statement.spec().group() == Spec.Group.EXPECT) {
      prepareClaim(words.get(words.size() - 1), statement);
    }
    if (words.equals(RESTART)) {
      // The server may hold other people's keys, so only this run's are lost.
      entries().keys().forEach(remote::delete);
    }
    int start = simulation.position();
    statement.command().run(context);
    for (int index = start; index < simulation.position(); index++) {
      RemoteLimits.check(simulation.moment(index));
    }
  }

  /** A claim about entries is about the server's, so it is asked first. */
  private void prepareClaim(String claim, Statement statement) {
    Set<String> keys = new LinkedHashSet<>();
    if (CLAIMS_ON_ALL_ENTRIES.contains(claim)) {
      keys.addAll(entries().keys());
    }
    if (CLAIMS_ON_NAMED_KEYS.contains(claim)) {
      List<String> typed = Words.split(statement.text());
      List<String> arguments = typed.subList(statement.spec().words().size(), typed.size());
      RemoteLimits.checkClaimedKeys(arguments);
      arguments.stream().map(simulation::resolveKey).forEach(keys::add);
    }
    for (String key : keys) {
      if (adopt(key, remote.get(key))) {
        simulation.configure(
            key + " has changed in memcached, outside this run.", UnaryOperator.identity());
        RemoteLimits.check(simulation.moment(simulation.position() - 1));
      }
    }
  }

  private Result perform(Operation.OnCache operation) {
    String key = operation.key();
    if (operation instanceof Operation.Get get && get.onMiss() == Cache.OnMiss.NOTHING) {
      if (!adopt(key, remote.get(key))) {
        entries().get(key);
      }
      return entries()
          .peek(key)
          .<Result>map(item -> new Result.Hit(item.value()))
          .orElse(new Result.Miss(false));
    }
    if (operation instanceof Operation.Put put && put.condition() != Cache.Condition.LEASED) {
      return new Result.Flag(store(put));
    }
    if (operation instanceof Operation.Delete) {
      boolean deleted = remote.delete(key);
      entries().delete(key);
      return new Result.Flag(deleted);
    }
    throw RemoteLimits.beyond(operation);
  }

  private boolean store(Operation.Put put) {
    boolean stored =
        put.condition() == Cache.Condition.ABSENT
            ? remote.add(put.key(), put.value(), put.ttl())
            : remote.set(put.key(), put.value(), put.ttl());
    if (stored) {
      Instant now = simulation.world().now();
      entries().set(put.key(), new Item(put.value(), Expiry.after(put.ttl(), now)), now);
    } else {
      adopt(put.key(), remote.get(put.key()));
    }
    return stored;
  }

  /** Takes the server's word for an entry, and tells whether that changed the mirror. */
  private boolean adopt(String key, Optional<Value> real) {
    if (real.equals(entries().peek(key).map(Item::value))) {
      return false;
    }
    // A get does not tell when a stranger's value expires.
    real.ifPresentOrElse(
        value -> entries().set(key, new Item(value, Expiry.NEVER)), () -> entries().delete(key));
    return true;
  }

  private MemoryCache entries() {
    return simulation.world().entries();
  }
}
