package cachescope.sim;

import cachescope.sim.cluster.CacheNodes;
import cachescope.sim.cluster.Memory;
import cachescope.sim.request.CacheValues;
import cachescope.sim.trace.Address;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.Operation;
import cachescope.sim.trace.Result;
import cachescope.sim.trace.Wait;
import cachescope.sim.trace.Wait.Resource;
import cachescope.system.cache.Expiry;
import cachescope.system.cache.Item;
import cachescope.system.model.Value;
import cachescope.system.port.Cache.OnMiss;
import cachescope.system.port.Write;
import cachescope.system.python.Datum;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The cache as requests meet it: entries, and the leases, locks and queued writes around them. */
final class CacheServer {
  /** As at Facebook, where a key's lease is granted at most once in ten seconds. */
  static final Duration LEASE_LENGTH = Duration.ofSeconds(10);

  /** How long a write waits in the queue. */
  static final Duration FLUSH_DELAY = Duration.ofSeconds(5);

  record Lease(String holder, Instant expiresAt) {}

  record QueuedWrite(Value value, Write write, Instant dueAt) {}

  /** All that it holds beside the entries, as a value. */
  record Image(
      Map<String, Lease> leases,
      Map<String, String> locks,
      List<Map.Entry<String, QueuedWrite>> queue,
      Map<String, Long> tokens,
      long lastToken) {

    Image renamed(UnaryOperator<String> rename) {
      Map<String, Lease> otherLeases = new HashMap<>(leases);
      otherLeases.replaceAll(
          (key, lease) -> new Lease(rename.apply(lease.holder()), lease.expiresAt()));
      Map<String, String> otherLocks = new HashMap<>(locks);
      otherLocks.replaceAll((key, holder) -> rename.apply(holder));
      return new Image(Map.copyOf(otherLeases), Map.copyOf(otherLocks), queue, tokens, lastToken);
    }

    int role(String who) {
      return (leases.values().stream().anyMatch(lease -> lease.holder().equals(who)) ? 1 : 0)
          + (locks.containsValue(who) ? 2 : 0);
    }
  }

  private final CacheNodes nodes;
  private final Consumer<Change> changes;
  private final Map<String, Lease> leases = new TreeMap<>();
  private final Map<String, String> locks = new TreeMap<>();
  private final Map<String, QueuedWrite> queue = new LinkedHashMap<>();

  /**
   * The token of each entry that a gets has seen since it was stored, by machine and key. Other
   * entries have none, so states that differ only in how often a key was stored are equal.
   */
  private final Map<String, Long> tokens = new HashMap<>();

  private long lastToken;

  CacheServer(CacheNodes nodes, Consumer<Change> changes) {
    this.nodes = nodes;
    this.changes = changes;
  }

  Image image() {
    return new Image(
        Map.copyOf(leases),
        Map.copyOf(locks),
        queue.entrySet().stream().map(Map.Entry::copyOf).toList(),
        Map.copyOf(tokens),
        lastToken);
  }

  void restore(Image image) {
    leases.clear();
    leases.putAll(image.leases());
    locks.clear();
    locks.putAll(image.locks());
    queue.clear();
    image.queue().forEach(write -> queue.put(write.getKey(), write.getValue()));
    tokens.clear();
    tokens.putAll(image.tokens());
    lastToken = image.lastToken();
  }

  Optional<Instant> firstLeaseEnd() {
    return leases.values().stream().map(Lease::expiresAt).min(Comparator.naturalOrder());
  }

  void cancelLeases() {
    List.copyOf(leases.keySet()).forEach(this::endLease);
  }

  /** The writes that the database has yet to get, oldest first. A newer one replaces its key's. */
  Map<String, QueuedWrite> queue() {
    return Collections.unmodifiableMap(queue);
  }

  Optional<Wait> blocker(String who, Operation.OnCache operation, Address address) {
    if (locks.isEmpty() && leases.isEmpty()) {
      return Optional.empty();
    }
    Visit visit =
        new Visit(
            who, operation.key(), address, nodes.locate(operation.key(), address), Instant.MIN);
    OnMiss onMiss =
        operation instanceof Operation.Get get && visit.find().isEmpty()
            ? get.onMiss()
            : OnMiss.NOTHING;
    String locker = locks.get(visit.slot);
    // A lock is not re-entrant: a request that takes it twice waits for itself.
    if (locker != null
        && (operation.kind() == Operation.Kind.CACHE_LOCK || onMiss == OnMiss.LOCK)) {
      return Optional.of(new Wait(Resource.LOCK, locker));
    }
    Lease lease = leases.get(visit.slot);
    if (lease != null && onMiss == OnMiss.LEASE_OR_WAIT && !lease.holder().equals(who)) {
      return Optional.of(new Wait(Resource.LEASE, lease.holder()));
    }
    return Optional.empty();
  }

  /** As memcached's clients have it, a node that is down misses every get and stores nothing. */
  Result perform(String who, Operation.OnCache operation, Address address, Instant now) {
    Optional<Memory> memory = nodes.visit(operation.key(), address, operation.kind().reads());
    return operation.visit(new Visit(who, operation.key(), address, memory, now));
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
    nodes.expire(now);
    leases.entrySet().stream()
        .filter(entry -> !entry.getValue().expiresAt().isAfter(now))
        .map(Map.Entry::getKey)
        .toList()
        .forEach(this::endLease);
  }

  /** Locks outlive a restart: they belong to the library in the service, not to the server. */
  boolean restart() {
    boolean loses = nodes.holdsAny() || !leases.isEmpty() || !queue.isEmpty();
    nodes.clear();
    cancelLeases();
    List.copyOf(queue.keySet()).forEach(this::dequeue);
    return loses;
  }

  void dequeue(String key) {
    queue.remove(key);
    changes.accept(new Change.Queued(key, false));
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

  /** One request's call on one key. */
  private final class Visit implements Operation.CacheVisitor<Result> {
    private final String who;
    private final String key;
    private final Optional<Memory> memory;
    private final Instant now;

    /** What its lock and lease go by: the key, with the machine unless that is the key's own. */
    private final String slot;

    Visit(String who, String key, Address address, Optional<Memory> memory, Instant now) {
      this.who = who;
      this.key = key;
      this.memory = memory;
      this.now = now;
      boolean usual =
          address.isRouted()
              || nodes.locate(key, Address.ROUTED).equals(Optional.of(nodes.named(address)));
      slot = usual ? key : key + " @" + nodes.named(address).machine();
    }

    @Override
    public Result get(Operation.Get get) {
      Optional<Value> value = use().or(this::find);
      if (value.isPresent()) {
        return new Result.Hit(value.get());
      }
      if (get.onMiss() == OnMiss.LOCK) {
        CacheServer.this.lock(slot, who);
        return new Result.Miss(true);
      }
      boolean granted = get.onMiss() != OnMiss.NOTHING && !leases.containsKey(slot);
      if (granted) {
        lease(slot, new Lease(who, now.plus(LEASE_LENGTH)));
      }
      return new Result.Miss(granted);
    }

    @Override
    public Result gets(Operation.Gets gets) {
      return use()
          .<Result>map(
              value -> new Result.Hit(value, tokens.computeIfAbsent(entry(), it -> ++lastToken)))
          .orElse(new Result.Miss(false));
    }

    @Override
    public Result put(Operation.Put put) {
      boolean allowed =
          switch (put.condition()) {
            case ALWAYS -> true;
            case LEASED -> leases.containsKey(slot) && leases.get(slot).holder().equals(who);
            case ABSENT -> peek().isEmpty();
          };
      return new Result.Flag(allowed && store(put.value(), Expiry.after(put.ttl(), now)));
    }

    @Override
    public Result putDirty(Operation.PutDirty put) {
      endLease(slot);
      store(put.value(), Expiry.after(put.ttl(), now));
      QueuedWrite older = queue.get(key);
      queue.put(
          key,
          new QueuedWrite(
              put.value(), put.write(), older == null ? now.plus(FLUSH_DELAY) : older.dueAt()));
      changes.accept(new Change.Queued(key, true));
      return new Result.Flag(true);
    }

    @Override
    public Result cas(Operation.Cas cas) {
      boolean stands = peek().isPresent() && Long.valueOf(cas.token()).equals(tokens.get(entry()));
      return new Result.Flag(stands && store(cas.value(), Expiry.after(cas.ttl(), now)));
    }

    @Override
    public Result increment(Operation.Increment increment) {
      Item item = peek().orElse(null);
      if (item == null) {
        return new Result.Miss(false);
      }
      Result result = CacheValues.count(increment, item.value());
      if (result instanceof Result.Hit counted) {
        store(counted.value(), item.expiresAt());
      }
      return result;
    }

    @Override
    public Result delete(Operation.Delete delete) {
      return new Result.Flag(remove());
    }

    @Override
    public Result deleteIf(Operation.DeleteIf delete) {
      Datum wanted = CacheValues.decode(delete.value());
      return new Result.Flag(
          peek().filter(item -> CacheValues.decode(item.value()).equalsInPython(wanted)).isPresent()
              && remove());
    }

    @Override
    public Result lock(Operation.Lock lock) {
      CacheServer.this.lock(slot, who);
      return new Result.Flag(true);
    }

    @Override
    public Result unlock(Operation.Unlock unlock) {
      return new Result.Flag(CacheServer.this.unlock(slot, who));
    }

    /** A queued write outlives its evicted entry, and answers in its place. */
    private Optional<Value> find() {
      return peek()
          .map(Item::value)
          .or(() -> Optional.ofNullable(queue.get(slot)).map(QueuedWrite::value));
    }

    private Optional<Item> peek() {
      return memory.flatMap(it -> it.cache().peek(key));
    }

    private Optional<Value> use() {
      return memory.flatMap(it -> it.cache().get(key)).map(Item::value);
    }

    private boolean store(Value value, Instant expiresAt) {
      if (memory.isEmpty()) {
        return false;
      }
      endLease(slot);
      tokens.remove(entry());
      nodes.set(memory.get(), key, new Item(value, expiresAt), now);
      return true;
    }

    private boolean remove() {
      endLease(slot);
      tokens.remove(entry());
      return memory.filter(it -> it.cache().delete(key)).isPresent();
    }

    private String entry() {
      return memory.map(Memory::machine).orElse("") + " " + key;
    }
  }
}
