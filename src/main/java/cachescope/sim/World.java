package cachescope.sim;

import cachescope.sim.trace.Change;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.State;
import cachescope.sim.trace.Wait;
import cachescope.system.cache.MemoryCache;
import cachescope.system.model.Row;
import cachescope.system.model.Value;
import cachescope.system.port.Sql;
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
  private Instant now = State.START;
  private @Nullable Function<Operation.OnCache, Result> diversion;

  public World(Engine engine) {
    this.engine = engine;
    database = new DatabaseServer(engine, changes::add);
  }

  /**
   * A world like this one, with a database of its own. The fork's images hold only the rows that
   * have changed since, so it cannot be forked in turn.
   */
  public World fork() {
    World fork = new World(engine);
    fork.restore(image());
    fork.database.rebase();
    return fork;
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

  /** Makes a call that has no blocker. */
  public Result perform(String who, Operation operation) {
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

  public Instant now() {
    return now;
  }

  public void advance(Duration time) {
    now = now.plus(time);
    changes.add(new Change.Ticked(now));
    cache.expire(now);
  }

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
          database.write(List.of(event.write()));
          cache.dequeue(event.key());
        });
    return flushed;
  }

  /** Reads committed rows, outside any request. */
  public List<Row> read(Sql query) {
    return database.read(query);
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
    database.close();
  }

  private Optional<Event.Flushed> nextFlush(boolean onlyIfDue) {
    return cache.queue().entrySet().stream()
        .filter(entry -> !onlyIfDue || !entry.getValue().dueAt().isAfter(now))
        .map(entry -> new Event.Flushed(entry.getKey(), entry.getValue().write()))
        .filter(event -> database.blocker("", List.of(event.write())).isEmpty())
        .findFirst();
  }
}
