package cachescope.sim;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.cluster.CacheNodes;
import cachescope.sim.cluster.Cluster;
import cachescope.sim.cluster.Databases;
import cachescope.sim.cluster.Directory;
import cachescope.sim.cluster.Hop;
import cachescope.sim.cluster.Topology;
import cachescope.sim.cluster.Unreachable;
import cachescope.sim.request.OwnRequest;
import cachescope.sim.request.Progress;
import cachescope.sim.trace.Address;
import cachescope.sim.trace.Call;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.State;
import cachescope.sim.trace.Wait;
import cachescope.system.cache.MemoryCache;
import cachescope.system.model.Catalogue;
import cachescope.system.model.InputException;
import cachescope.system.model.Row;
import cachescope.system.model.Value;
import cachescope.system.port.Cache;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import cachescope.system.service.CacheKeys;
import cachescope.system.service.Settings;
import cachescope.system.store.Engine;
import cachescope.system.store.OwnSql;
import cachescope.system.store.SqlRejection;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * All that requests share: the machines and the clock. One cache and one database are just the
 * fewest machines that there can be. It notes each change that it makes.
 */
public final class World implements AutoCloseable {
  private final List<Change> changes = new ArrayList<>();
  private final Engine engine;
  private final Cluster cluster;
  private final CacheServer cache;
  private Instant now = State.START;
  private @Nullable Function<Operation.OnCache, Result> diversion;
  private Runnable watchdog = () -> {};

  public World(Engine engine) {
    this.engine = engine;
    cluster = new Cluster(engine, changes::add);
    cluster.beforeEachStatement(this::stillWorking);
    cache = new CacheServer(caches(), changes::add);
  }

  /**
   * A world like this one, with databases of its own. The fork's images hold only the rows that
   * have changed since, so it cannot be forked in turn.
   */
  public World fork() {
    World fork = new World(engine);
    fork.restore(image());
    fork.cluster.rebase();
    return fork;
  }

  /** Has long work call {@code check} often. That may end the work, half done, by throwing. */
  public void whileWorking(Runnable check) {
    watchdog = check;
  }

  /** What long work calls between two pieces. */
  public void stillWorking() {
    watchdog.run();
  }

  public WorldImage image() {
    return new WorldImage(cluster.image(), cache.image(), now);
  }

  /** Goes back, or forward, to one of its own images. That is not noted as a change. */
  public void restore(WorldImage image) {
    cluster.restore(image.machines);
    cache.restore(image.cache);
    now = image.now;
    changes.clear();
  }

  public Optional<Wait> blocker(String who, Operation operation) {
    return blocker(who, operation, Address.ROUTED);
  }

  /** What the request would have to wait for, if it made this call now. */
  public Optional<Wait> blocker(String who, Operation operation, Address address) {
    try {
      return operation.match(
          onCache -> cache.blocker(who, onCache, address),
          onDatabase -> databases().blocker(who, onDatabase, address),
          send -> Optional.empty());
    } catch (SqlRejection | InputException willFail) {
      return Optional.empty();
    }
  }

  public Result perform(String who, Operation operation) {
    return perform(who, operation, Address.ROUTED);
  }

  /** Makes a call that has no blocker. It throws {@link Unreachable} if a database is down. */
  public Result perform(String who, Operation operation, Address address) {
    return operation.match(
        onCache -> {
          if (diversion == null) {
            return cache.perform(who, onCache, address, now);
          }
          caches().locate(onCache.key(), address);
          return diversion.apply(onCache);
        },
        onDatabase -> databases().perform(who, onDatabase, address),
        send -> {
          server(send.server());
          return new Result.Flag(true);
        });
  }

  /**
   * Makes a request's next call, or gives nothing if a machine that it needs is down. What goes
   * wrong with its own code's call is told to that code.
   */
  public Optional<Result> attempt(String who, Progress progress) {
    Call call = progress.next().orElseThrow();
    boolean own = progress.request() instanceof OwnRequest;
    try {
      return Optional.of(perform(who, call.operation(), call.address()));
    } catch (Unreachable down) {
      return Optional.empty();
    } catch (SqlRejection e) {
      if (own) {
        return Optional.of(new Result.Rejected(e.getMessage(), false));
      }
      throw new InputException(e.getMessage());
    } catch (InputException e) {
      if (own) {
        return Optional.of(new Result.Rejected(e.getMessage(), true));
      }
      throw e;
    }
  }

  /**
   * Answers a rule's call, which changes nothing and finds what is there even on a dead machine.
   */
  public Result inspect(Operation operation, Address address) {
    if (operation instanceof Operation.Query query && query.sql().verb() == OwnSql.Verb.SELECT) {
      return new Result.Selected(databases().truth(query.sql(), address));
    }
    if (operation instanceof Operation.Gets
        || (operation instanceof Operation.Get get && get.onMiss() == Cache.OnMiss.NOTHING)) {
      MemoryCache memory = address.isRouted() ? entries() : caches().named(address).cache();
      return memory
          .peek(((Operation.OnCache) operation).key())
          .<Result>map(item -> new Result.Hit(item.value()))
          .orElse(new Result.Miss(false));
    }
    throw new InputException(
        tr("a rule only looks. Use cache.get, local.on(…).get, db.query and db.one."));
  }

  /** The app server that runs a request which names this one, or names none. */
  public Optional<String> server(String name) {
    Topology topology = cluster.directory().topology();
    return name.isEmpty()
        ? topology.servers().stream().findFirst()
        : Optional.of(topology.server(name));
  }

  public Catalogue catalogue() {
    return databases().catalogue();
  }

  public Directory directory() {
    return cluster.directory();
  }

  /** What can be done to the machines, with no trace kept of it. */
  public Operator operator() {
    return new Operator(this, event -> {}, () -> 0);
  }

  /** Takes an entry away, as the policy or the clock might, and tells whether there was one. */
  public boolean drop(String key, boolean expire) {
    return expire ? caches().expireNow(key) : caches().delete(key);
  }

  /** Has another cache answer from now on. It must keep {@link #entries} up to date. */
  public void divertCache(Function<Operation.OnCache, Result> other) {
    diversion = other;
  }

  /** Tidies up after a request that has ended. */
  public void release(String who, boolean failed) {
    cache.release(who, failed);
    databases().release(who);
  }

  public Engine engine() {
    return engine;
  }

  public Instant now() {
    return now;
  }

  public void advance(Duration time) {
    now = now.plus(time);
    changes.add(new Change.Ticked(now));
    cache.expire(now);
  }

  /** The entries that a get would find. */
  public MemoryCache entries() {
    return caches().view();
  }

  /** Tells whether the cache had anything to lose. */
  public boolean restartCache() {
    return cache.restart();
  }

  /** How long it is until the first lease runs out. There must be one. */
  public Duration untilLeaseEnds() {
    return Duration.between(now, cache.firstLeaseEnd().orElseThrow());
  }

  /** Whether the cache has yet to make a write of this key. */
  public boolean isQueued(String key) {
    return cache.queue().containsKey(key);
  }

  /** The write of this key that the cache has yet to make. */
  Optional<Write> queuedWrite(String key) {
    return Optional.ofNullable(cache.queue().get(key)).map(CacheServer.QueuedWrite::write);
  }

  public boolean canFlush() {
    return nextFlush(false).isPresent();
  }

  /**
   * Makes the oldest queued write whose row is not locked, or with {@code onlyIfDue} the oldest
   * due.
   */
  public Optional<Event.Flushed> flushOne(boolean onlyIfDue) {
    Optional<Event.Flushed> flushed = nextFlush(onlyIfDue);
    flushed.ifPresent(
        event -> {
          perform("", new Operation.Update(List.of(event.write())));
          cache.dequeue(event.key());
        });
    return flushed;
  }

  /** Reads committed rows, outside any request. */
  public List<Row> read(Sql query) {
    return databases().truth(query);
  }

  /** What the database says the key's entry should be, if there is an entry and it is not that. */
  public Optional<Value> contradiction(String key, Settings settings) {
    return entries().peek(key).flatMap(item -> contradiction(key, item.value(), settings));
  }

  /** The same for any copy of the key's value. */
  Optional<Value> contradiction(String key, Value cached, Settings settings) {
    return CacheKeys.source(key, settings)
        .map(query -> read(query).stream().findFirst().map(Row::encode).orElse(Row.NOT_FOUND))
        .filter(truth -> !Arrays.equals(truth.bytes(), cached.bytes()));
  }

  /** The changes since the last call. */
  public List<Change> drain() {
    List<Change> drained = new ArrayList<>(changes);
    changes.clear();
    return drained;
  }

  @Override
  public void close() {
    cluster.close();
  }

  /** The machines, once the run has done anything to them. */
  public Optional<Cluster> cluster() {
    return Optional.of(cluster).filter(Cluster::isTraced);
  }

  /** The machines, for a change to them. */
  Cluster clustered() {
    if (diversion != null) {
      throw new InputException(
          tr(
              "the machines cannot change while the cache is a real memcached. Run this lesson"
                  + " without --memcached."));
    }
    cluster.trace();
    return cluster;
  }

  CacheNodes caches() {
    return cluster.caches();
  }

  void cancelLeases() {
    cache.cancelLeases();
  }

  Databases databases() {
    return cluster.databases();
  }

  /** Makes a write that is part of the scene. */
  void given(Operation.OnDatabase write) {
    Result result;
    try {
      result = databases().given(write);
    } catch (Unreachable down) {
      changes.removeIf(
          change -> change instanceof Change.InCluster it && it.change() instanceof Hop);
      throw new InputException(tr("that row belongs on a machine that is down. Revive it first."));
    }
    if (result.equals(new Result.Flag(false)) || result.equals(new Result.Changed(0, true))) {
      throw new InputException(
          tr(
              "{0} already has a row with this key or unique value. Choose another.",
              write.tables().get(0).sqlName()));
    }
  }

  private Optional<Event.Flushed> nextFlush(boolean onlyIfDue) {
    return cache.queue().entrySet().stream()
        .takeWhile(entry -> !onlyIfDue || !entry.getValue().dueAt().isAfter(now))
        .map(entry -> new Event.Flushed(entry.getKey(), entry.getValue().write()))
        .filter(event -> blocker("", new Operation.Update(List.of(event.write()))).isEmpty())
        .filter(event -> cluster.canWrite(event.write()))
        .findFirst();
  }
}
