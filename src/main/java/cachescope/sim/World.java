package cachescope.sim;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.cluster.Cluster;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.State;
import cachescope.sim.trace.Wait;
import cachescope.system.cache.Entries;
import cachescope.system.cache.MemoryCache;
import cachescope.system.model.InputException;
import cachescope.system.model.Row;
import cachescope.system.model.Value;
import cachescope.system.port.Sql;
import cachescope.system.port.Write;
import cachescope.system.service.CacheKeys;
import cachescope.system.service.Settings;
import cachescope.system.store.Engine;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * All that requests share: the cache, the database and the clock. It notes each change it makes.
 */
public final class World implements AutoCloseable {
  private final List<Change> changes = new ArrayList<>();
  private final CacheServer cache = new CacheServer(changes::add);
  private final Engine engine;
  private final DatabaseServer database;
  private @Nullable Cluster cluster;
  private Instant now = State.START;
  private @Nullable Function<Operation.OnCache, Result> diversion;

  private Runnable watchdog = () -> {};

  public World(Engine engine) {
    this.engine = engine;
    database = new DatabaseServer(engine, changes::add);
  }

  /**
   * A world like this one, with a database of its own. The fork's images hold only the rows that
   * have changed since, so it cannot be forked in turn.
   */
  public World fork() {
    if (cluster != null) {
      throw new InputException(
          tr(
              "schedules can be checked only on one cache and one database, and this run has"
                  + " changed its machines. Check before that, or step the requests by hand."));
    }
    World fork = new World(engine);
    fork.restore(image());
    fork.database.rebase();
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
    return new WorldImage(cache.image(), database.image(), now);
  }

  /** Goes back, or forward, to one of its own images. That is not noted as a change. */
  public void restore(WorldImage image) {
    cache.restore(image.cache);
    database.restore(image.database);
    now = image.now;
    changes.clear();
  }

  /** What the request would have to wait for, if it made this call now. */
  public Optional<Wait> blocker(String who, Operation operation) {
    if (operation instanceof Operation.OnCache onCache) {
      return cache.blocker(who, onCache);
    }
    return operation instanceof Operation.Update update
        ? database.blocker(who, update.writes())
        : Optional.empty();
  }

  /** Makes a call that has no blocker. In a cluster it may throw {@link Unreachable}. */
  public Result perform(String who, Operation operation) {
    if (cluster != null) {
      if (!(operation instanceof Operation.OnCache onCache)) {
        return cluster.perform(operation);
      }
      boolean reached = cluster.caches().visit(onCache.key(), operation instanceof Operation.Get);
      if (!reached && operation instanceof Operation.Put) {
        return new Result.Flag(false);
      }
    }
    if (diversion != null && operation instanceof Operation.OnCache diverted) {
      return diversion.apply(diverted);
    }
    return operation instanceof Operation.OnCache onCache
        ? cache.perform(who, onCache, now)
        : database.perform(who, operation);
  }

  /** Has another cache answer from now on. It must keep {@link #entries} up to date. */
  public void divertCache(Function<Operation.OnCache, Result> other) {
    diversion = other;
  }

  /** Tidies up after a request that has ended. */
  public void release(String who, boolean failed) {
    cache.release(who, failed);
    database.release(who);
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
    return cache.entries();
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
    return cluster == null ? database.read(query) : cluster.truth(query);
  }

  /** What the database says the key's entry should be, if there is an entry and it is not that. */
  public Optional<Value> contradiction(String key, Settings settings) {
    return entries()
        .peek(key)
        .flatMap(
            item ->
                CacheKeys.source(key, settings)
                    .map(
                        query ->
                            read(query).stream().findFirst().map(Row::encode).orElse(Row.NOT_FOUND))
                    .filter(truth -> !Arrays.equals(truth.bytes(), item.value().bytes())));
  }

  /** The changes since the last call. */
  public List<Change> drain() {
    List<Change> drained = new ArrayList<>(changes);
    changes.clear();
    return drained;
  }

  @Override
  public void close() {
    cluster().ifPresent(Cluster::close);
    database.close();
  }

  /** The machines, once the run has done anything to them. */
  public Optional<Cluster> cluster() {
    return Optional.ofNullable(cluster);
  }

  /** The machines, which from now on serve every call. */
  Cluster clustered() {
    if (diversion != null) {
      throw new InputException(
          tr(
              "the machines cannot change while the cache is a real memcached. Run this lesson"
                  + " without --memcached."));
    }
    if (cluster == null) {
      cluster = new Cluster(engine, database.handOver(), cache.entries(), changes::add);
      cluster.beforeEachStatement(this::stillWorking);
      cache.spreadOver(cluster.caches());
    }
    return cluster;
  }

  Entries shelf() {
    return cache.shelf();
  }

  void cancelLeases() {
    cache.cancelLeases();
  }

  /** Makes a write that is part of the scene. */
  void given(Write write) {
    stillWorking();
    if (cluster == null) {
      database.write(List.of(write));
    } else if (cluster.canWrite(write)) {
      cluster.given(write);
    } else {
      throw new InputException(tr("that row belongs on a machine that is down. Revive it first."));
    }
  }

  private Optional<Event.Flushed> nextFlush(boolean onlyIfDue) {
    return cache.queue().entrySet().stream()
        .takeWhile(entry -> !onlyIfDue || !entry.getValue().dueAt().isAfter(now))
        .map(entry -> new Event.Flushed(entry.getKey(), entry.getValue().write()))
        .filter(event -> database.blocker("", List.of(event.write())).isEmpty())
        .filter(event -> cluster == null || cluster.canWrite(event.write()))
        .findFirst();
  }
}
