package cachescope.system.cache;

import cachescope.system.eviction.Eviction;
import cachescope.system.eviction.EvictionPolicy;
import cachescope.system.eviction.Policy;
import cachescope.system.eviction.Structure;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * A bounded map with expiry. Capacity counts entries, not bytes. It reads no clock: its owner calls
 * {@link #expire} as time passes. Not thread-safe.
 */
public final class MemoryCache implements Entries {
  private record Deadline(Instant at, String key) {}

  private final Map<String, Item> items = new HashMap<>();
  private final NavigableSet<Deadline> deadlines =
      new TreeSet<>(Comparator.comparing(Deadline::at).thenComparing(Deadline::key));
  private final Consumer<CacheChange> listener;
  private Policy policy;
  private int capacity;
  private long bytes;
  private EvictionPolicy<String> keys;

  public MemoryCache(Policy policy, int capacity, Consumer<CacheChange> listener) {
    this.policy = policy;
    this.capacity = capacity;
    this.listener = listener;
    this.keys = policy.create(capacity);
  }

  /** Reads an entry, which counts as a use. */
  @Override
  public Optional<Item> get(String key) {
    if (keys.touch(key)) {
      listener.accept(new CacheChange.Used(key));
    }
    return peek(key);
  }

  /** Looks at an entry without the policy noticing. */
  public Optional<Item> peek(String key) {
    return Optional.ofNullable(items.get(key));
  }

  /** Stores an entry, evicting if there is no room. Setting a present key counts as a use. */
  public void set(String key, Item item) {
    Eviction<String> eviction = keys.touch(key) ? null : keys.admit(key);
    forget(key);
    items.put(key, item);
    bytes += bytes(key, item);
    if (!item.expiresAt().equals(Expiry.NEVER)) {
      deadlines.add(new Deadline(item.expiresAt(), key));
    }
    listener.accept(new CacheChange.Stored(key, item));
    if (eviction != null) {
      evicted(eviction);
    }
  }

  /** Like {@link #set}, but an item that is dead on arrival takes no slot from a live one. */
  @Override
  public void set(String key, Item item, Instant now) {
    if (item.expiresAt().isAfter(now)) {
      set(key, item);
    } else {
      expireNow(key);
    }
  }

  /** Removes an entry, and tells whether there was one. */
  @Override
  public boolean delete(String key) {
    return remove(new CacheChange.Deleted(key));
  }

  /** Drops the policy's next victim, for an owner that is short of bytes. There must be one. */
  public void evict() {
    evicted(keys.evict());
  }

  /** Drops every entry whose time has come. */
  @Override
  public void expire(Instant now) {
    while (!deadlines.isEmpty() && !deadlines.first().at().isAfter(now)) {
      expireNow(deadlines.first().key());
    }
  }

  /** Ends an entry's life early, and tells whether there was one. */
  @Override
  public boolean expireNow(String key) {
    return remove(new CacheChange.Expired(key));
  }

  @Override
  public void clear() {
    items.clear();
    bytes = 0;
    deadlines.clear();
    keys = policy.create(capacity);
    listener.accept(new CacheChange.Emptied());
  }

  /** Keeps the entries that fit. A new policy meets them as if they had just arrived, in order. */
  @Override
  public void configure(Policy newPolicy, int newCapacity) {
    listener.accept(new CacheChange.Configured(newPolicy, newCapacity));
    keys.resize(newCapacity).forEach(this::evicted);
    if (newPolicy != policy) {
      List<String> resident = keys.order();
      keys = newPolicy.create(newCapacity);
      resident.forEach(keys::admit);
    }
    policy = newPolicy;
    capacity = newCapacity;
  }

  /**
   * Repeats a change that another cache reported. An eviction that has already followed from the
   * change before it is not repeated.
   */
  public void apply(CacheChange change) {
    if (change instanceof CacheChange.Used used) {
      keys.touch(used.key());
    } else if (change instanceof CacheChange.Stored stored) {
      set(stored.key(), stored.item());
    } else if (change instanceof CacheChange.Deleted
        || change instanceof CacheChange.Expired
        || change instanceof CacheChange.OutOfReach) {
      remove((CacheChange.Keyed) change);
    } else if (change instanceof CacheChange.Evicted evicted && items.containsKey(evicted.key())) {
      evict();
    } else if (change instanceof CacheChange.Emptied) {
      clear();
    } else if (change instanceof CacheChange.Configured configured) {
      configure(configured.policy(), configured.capacity());
    }
  }

  /** An independent cache in the same state. */
  public MemoryCache copy(Consumer<CacheChange> copyListener) {
    MemoryCache copy = new MemoryCache(policy, capacity, copyListener);
    copy.items.putAll(items);
    copy.deadlines.addAll(deadlines);
    copy.bytes = bytes;
    copy.keys = keys.copy();
    return copy;
  }

  /** The keys, next victim first. */
  public List<String> keys() {
    return keys.order();
  }

  /** A snapshot of the policy's data structure. */
  public Structure<String> structure() {
    return keys.structure();
  }

  /** The total length of the keys and values. */
  public long bytes() {
    return bytes;
  }

  private static long bytes(String key, Item item) {
    return (long) key.length() + item.value().length();
  }

  public int size() {
    return items.size();
  }

  @Override
  public int capacity() {
    return capacity;
  }

  public Policy policy() {
    return policy;
  }

  /** Removes an entry for the reason given, and tells whether there was one. */
  public boolean remove(CacheChange.Keyed change) {
    if (!forget(change.key())) {
      return false;
    }
    keys.remove(change.key());
    listener.accept(change);
    return true;
  }

  private void evicted(Eviction<String> eviction) {
    forget(eviction.victim());
    listener.accept(new CacheChange.Evicted(eviction.victim(), eviction.reason()));
  }

  private boolean forget(String key) {
    Item item = items.remove(key);
    if (item != null) {
      bytes -= bytes(key, item);
      deadlines.remove(new Deadline(item.expiresAt(), key));
    }
    return item != null;
  }
}
