package cachescope.live.load;

import cachescope.system.model.Value;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * A Caffeine cache whose entries expire as memcached's do: one keeps its room until it is replaced
 * or evicted, and a get that finds it too old misses.
 */
final class Entries {
  /**
   * One stored value.
   *
   * @param token differs for each store
   * @param ownTtl whether the code that stored it chose how long it lives
   */
  record Entry(Value value, long token, long storedAt, Duration ttl, boolean ownTtl) {
    boolean live() {
      return ttl.isZero() || System.nanoTime() - storedAt < ttl.toNanos();
    }
  }

  private final Cache<String, Entry> entries;
  private final AtomicLong lastToken = new AtomicLong();
  private final AtomicLong expired = new AtomicLong();
  private volatile Lifetime lifetime;

  /** The table is made at full size, as growing it would have to wait for the loads under way. */
  Entries(Rig rig, Knobs knobs) {
    entries =
        Caffeine.newBuilder().initialCapacity(rig.users()).maximumSize(knobs.capacity()).build();
    lifetime = knobs.lifetime();
  }

  Optional<Entry> get(String key) {
    Entry entry = entries.getIfPresent(key);
    if (entry != null && !entry.live()) {
      expired.incrementAndGet();
      return Optional.empty();
    }
    return Optional.ofNullable(entry);
  }

  /** The same, but it is not counted as a use. */
  Optional<Entry> peek(String key) {
    return Optional.ofNullable(entries.policy().getIfPresentQuietly(key)).filter(Entry::live);
  }

  void put(String key, Value value, Duration ttl) {
    entries.put(key, entry(value, ttl));
  }

  /** Changes the value, and leaves the time at which it expires. */
  void replace(String key, Entry old, Value value) {
    entries.put(
        key,
        new Entry(value, lastToken.incrementAndGet(), old.storedAt(), old.ttl(), old.ownTtl()));
  }

  boolean remove(String key) {
    Entry entry = entries.asMap().remove(key);
    return entry != null && entry.live();
  }

  /** On a miss, loads the value under Caffeine's lock on the key. */
  Value load(String key, Supplier<Value> loader) {
    return get(key)
        .orElseGet(
            () ->
                entries
                    .asMap()
                    .compute(
                        key,
                        (same, old) ->
                            old != null && old.live() ? old : entry(loader.get(), Duration.ZERO)))
        .value();
  }

  /** Stores what the writer gives, and runs it under that lock too. */
  void write(String key, Supplier<Value> writer) {
    entries.asMap().compute(key, (same, old) -> entry(writer.get(), Duration.ZERO));
  }

  void adjust(Knobs knobs) {
    entries.policy().eviction().orElseThrow().setMaximum(knobs.capacity());
    if (!knobs.lifetime().equals(lifetime)) {
      lifetime = knobs.lifetime();
      renew();
    }
  }

  /** Starts the life of each live entry again, as if all had been loaded at this moment. */
  void renew() {
    entries
        .asMap()
        .replaceAll(
            (key, old) ->
                old.ownTtl() || !old.live()
                    ? old
                    : new Entry(
                        old.value(),
                        old.token(),
                        System.nanoTime(),
                        lifetime.draw(ThreadLocalRandom.current()),
                        false));
  }

  long drainExpired() {
    return expired.getAndSet(0);
  }

  private Entry entry(Value value, Duration ttl) {
    return new Entry(
        value,
        lastToken.incrementAndGet(),
        System.nanoTime(),
        ttl.isZero() ? lifetime.draw(ThreadLocalRandom.current()) : ttl,
        !ttl.isZero());
  }
}
