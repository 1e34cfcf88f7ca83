package cachescope.sim;

import cachescope.sim.trace.Change;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.State;
import cachescope.sim.trace.Wait;
import cachescope.sim.trace.Wait.Resource;
import cachescope.system.cache.CacheChange;
import cachescope.system.cache.Entries;
import cachescope.system.cache.Expiry;
import cachescope.system.cache.Item;
import cachescope.system.cache.MemoryCache;
import cachescope.system.model.Value;
import cachescope.system.port.Cache.OnMiss;
import cachescope.system.port.Write;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The cache as requests meet it: entries, and the leases, locks and queued writes around them. */
final class CacheServer {
  /** As at Facebook, where a key's lease is granted at most once in ten seconds. */
  static final Duration LEASE_LENGTH = Duration.ofSeconds(10);

  /** How long a write waits in the queue. */
  static final Duration FLUSH_DELAY = Duration.ofSeconds(5);

  record Lease(String holder, Instant expiresAt) {}

  record QueuedWrite(Value value, Write write, Instant dueAt) {}

  private final Consumer<Change> changes;

  private final Map<String, Lease> leases = new TreeMap<>();
  private final Map<String, String> locks = new TreeMap<>();
  private final Map<String, QueuedWrite> queue = new LinkedHashMap<>();

  private MemoryCache entries;
  private @Nullable Entries nodes;

  CacheServer(Consumer<Change> changes) {
    this.changes = changes;
    this.entries = new MemoryCache(State.FIRST_POLICY, State.FIRST_CAPACITY, this::report);
  }

  CacheImage image() {
    return new CacheImage(
        new CacheImage.Entries(entries),
        Map.copyOf(leases),
        Map.copyOf(locks),
        queue.entrySet().stream().map(it -> Map.entry(it.getKey(), it.getValue())).toList());
  }

  void restore(CacheImage image) {
    entries = image.entries().thaw(this::report);
    leases.clear();
    leases.putAll(image.leases());
    locks.clear();
    locks.putAll(image.locks());
    queue.clear();
    image.queue().forEach(write -> queue.put(write.getKey(), write.getValue()));
  }

  Optional<Instant> firstLeaseEnd() {
    return leases.values().stream().map(Lease::expiresAt).min(Comparator.naturalOrder());
  }

  /** Where entries are read and written. With nodes, {@link #entries} is only a view of them. */
  Entries shelf() {
    return nodes == null ? entries : nodes;
  }

  void spreadOver(Entries others) {
    nodes = others;
  }

  void cancelLeases() {
    List.copyOf(leases.keySet()).forEach(this::endLease);
  }

  MemoryCache entries() {
    return entries;
  }

  /** The writes that the database has yet to get, oldest first. A newer one replaces its key's. */
  Map<String, QueuedWrite> queue() {
    return Collections.unmodifiableMap(queue);
  }

  Optional<Wait> blocker(String who, Operation.OnCache operation) {
    String key = operation.key();
    OnMiss onMiss =
        operation instanceof Operation.Get get && find(key).isEmpty()
            ? get.onMiss()
            : OnMiss.NOTHING;
    String locker = locks.get(key);
    // A lock is not re-entrant: a request that takes it twice waits for itself.
    if (locker != null && (operation instanceof Operation.Lock || onMiss == OnMiss.LOCK)) {
      return Optional.of(new Wait(Resource.LOCK, locker));
    }
    Lease lease = leases.get(key);
    if (lease != null && onMiss == OnMiss.LEASE_OR_WAIT && !lease.holder().equals(who)) {
      return Optional.of(new Wait(Resource.LEASE, lease.holder()));
    }
    return Optional.empty();
  }

  Result perform(String who, Operation.OnCache operation, Instant now) {
    String key = operation.key();
    if (operation instanceof Operation.Get get) {
      return get(who, get, now);
    }
    if (operation instanceof Operation.Put put) {
      boolean allowed =
          switch (put.condition()) {
            case ALWAYS -> true;
            case LEASED -> leases.containsKey(key) && leases.get(key).holder().equals(who);
            case ABSENT -> entries.peek(key).isEmpty();
          };
      if (allowed) {
        store(key, put.value(), put.ttl(), now);
      }
      return new Result.Flag(allowed);
    }
    if (operation instanceof Operation.PutDirty put) {
      store(key, put.value(), put.ttl(), now);
      QueuedWrite older = queue.get(key);
      queue.put(
          key,
          new QueuedWrite(
              put.value(), put.write(), older == null ? now.plus(FLUSH_DELAY) : older.dueAt()));
      changes.accept(new Change.Queued(key, true));
      return new Result.Flag(true);
    }
    if (operation instanceof Operation.Delete) {
      endLease(key);
      return new Result.Flag(shelf().delete(key));
    }
    if (operation instanceof Operation.Lock) {
      lock(key, who);
      return new Result.Flag(true);
    }
    return new Result.Flag(unlock(key, who));
  }

  /**
   * A request that ends well gives up a lease that it did not use, but a lock that it forgot stays
   * held. One that fails has its locks freed, while its lease stands until it expires.
   */
  void release(String who, boolean failed) {
    for (Map.Entry<String, Lease> entry : new TreeMap<>(leases).entrySet()) {
      if (entry.getValue().holder().equals(who)) {
        if (failed) {
          lease(entry.getKey(), new Lease("", entry.getValue().expiresAt()));
        } else {
          endLease(entry.getKey());
        }
      }
    }
    for (String key : List.copyOf(locks.keySet())) {
      if (failed) {
        unlock(key, who);
      } else if (who.equals(locks.get(key))) {
        lock(key, "");
      }
    }
  }

  void expire(Instant now) {
    shelf().expire(now);
    leases.entrySet().stream()
        .filter(entry -> !entry.getValue().expiresAt().isAfter(now))
        .map(Map.Entry::getKey)
        .toList()
        .forEach(this::endLease);
  }

  /** Locks outlive a restart: they belong to the library in the service, not to the server. */
  boolean restart() {
    boolean loses = entries.size() > 0 || !leases.isEmpty() || !queue.isEmpty();
    shelf().clear();
    cancelLeases();
    List.copyOf(queue.keySet()).forEach(this::dequeue);
    return loses;
  }

  void dequeue(String key) {
    queue.remove(key);
    changes.accept(new Change.Queued(key, false));
  }

  private Result get(String who, Operation.Get get, Instant now) {
    String key = get.key();
    Optional<Value> value = shelf().get(key).map(Item::value).or(() -> find(key));
    if (value.isPresent()) {
      return new Result.Hit(value.get());
    }
    if (get.onMiss() == OnMiss.LOCK) {
      lock(key, who);
      return new Result.Miss(true);
    }
    boolean granted = get.onMiss() != OnMiss.NOTHING && !leases.containsKey(key);
    if (granted) {
      lease(key, new Lease(who, now.plus(LEASE_LENGTH)));
    }
    return new Result.Miss(granted);
  }

  /** A queued write outlives its evicted entry, and answers in its place. */
  private Optional<Value> find(String key) {
    return entries
        .peek(key)
        .map(Item::value)
        .or(() -> Optional.ofNullable(queue.get(key)).map(QueuedWrite::value));
  }

  private void store(String key, Value value, Duration ttl, Instant now) {
    endLease(key);
    shelf().set(key, new Item(value, Expiry.after(ttl, now)), now);
  }

  private void lease(String key, Lease lease) {
    leases.put(key, lease);
    changes.accept(new Change.Leased(key, Optional.of(lease.holder())));
  }

  private void endLease(String key) {
    if (leases.remove(key) != null) {
      changes.accept(new Change.Leased(key, Optional.empty()));
    }
  }

  private void lock(String key, String who) {
    locks.put(key, who);
    changes.accept(new Change.Locked(key, Optional.of(who)));
  }

  private boolean unlock(String key, String who) {
    boolean held = locks.remove(key, who);
    if (held) {
      changes.accept(new Change.Locked(key, Optional.empty()));
    }
    return held;
  }

  private void report(CacheChange change) {
    changes.accept(new Change.InCache(change));
  }
}
