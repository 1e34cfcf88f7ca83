package cachescope.live;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cachescope.live.Stats.Counter;
import cachescope.system.cache.Expiry;
import cachescope.system.cache.Item;
import cachescope.system.model.Value;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;

/** What memcached's commands do to a storage. Each is atomic, and most return their reply line. */
final class Operations {
  static final int LARGEST_VALUE_BYTES = 1 << 20;
  private static final String NOT_FOUND = "NOT_FOUND";
  private static final String NOT_STORED = "NOT_STORED";

  /** The storage commands. */
  enum Mode {
    SET,
    ADD,
    REPLACE,
    APPEND,
    PREPEND,
    CAS
  }

  private final Storage storage;
  private final Stats stats;
  private final AtomicLong lastUnique = new AtomicLong();

  /**
   * Weak keys are compared by identity: every write makes a new value, and so a new unique, whoever
   * writes it. A unique goes when its value does.
   */
  private final LoadingCache<Value, Long> uniques =
      Caffeine.newBuilder()
          .weakKeys()
          .executor(Runnable::run)
          .build(value -> lastUnique.incrementAndGet());

  private Instant flushAt = Expiry.NEVER;

  Operations(Storage storage, Stats stats) {
    this.storage = storage;
    this.stats = stats;
  }

  long unique(Value value) {
    return requireNonNull(uniques.get(value));
  }

  Optional<Value> get(String key) {
    stats.count(Counter.CMD_GET);
    Optional<Value> value = atomically(() -> storage.get(key).map(Item::value));
    stats.count(value.isPresent() ? Counter.GET_HITS : Counter.GET_MISSES);
    return value;
  }

  /** Gives an entry a new expiry, and returns its value. */
  Optional<Value> touch(String key, long exptime) {
    stats.count(Counter.CMD_TOUCH);
    return atomically(
        () -> {
          Optional<Value> value = storage.peek(key).map(Item::value);
          value.ifPresent(same -> put(key, new Item(same, expiry(exptime))));
          return value;
        });
  }

  /** Only {@link Mode#CAS} looks at {@code unique}. */
  String store(Mode mode, String key, Value value, long exptime, long unique) {
    stats.count(Counter.CMD_SET);
    return atomically(
        () -> {
          Item item = new Item(value, expiry(exptime));
          Item old = storage.peek(key).orElse(null);
          if (old == null) {
            return switch (mode) {
              case SET, ADD -> stored(key, item);
              case REPLACE, APPEND, PREPEND -> NOT_STORED;
              case CAS -> NOT_FOUND;
            };
          }
          return switch (mode) {
            case SET, REPLACE -> stored(key, item);
            case ADD -> NOT_STORED;
            case APPEND -> join(key, old, old.value(), value);
            case PREPEND -> join(key, old, value, old.value());
            case CAS -> unique(old.value()) == unique ? stored(key, item) : "EXISTS";
          };
        });
  }

  private String join(String key, Item old, Value first, Value second) {
    int length = first.length() + second.length();
    if (length > LARGEST_VALUE_BYTES) {
      return NOT_STORED;
    }
    return stored(
        key,
        withBytes(old, ByteBuffer.allocate(length).put(first.bytes()).put(second.bytes()).array()));
  }

  /** Wraps round at 2^64. */
  String increment(String key, long delta) {
    return adjust(key, number -> number + delta);
  }

  /** Stops at zero. */
  String decrement(String key, long delta) {
    return adjust(key, number -> Long.compareUnsigned(number, delta) < 0 ? 0 : number - delta);
  }

  private String adjust(String key, LongUnaryOperator change) {
    return atomically(
        () -> {
          Item old = storage.peek(key).orElse(null);
          if (old == null) {
            return NOT_FOUND;
          }
          long number =
              Words.unsigned(
                  new String(old.value().bytes(), ISO_8859_1).strip(),
                  () -> Refusal.client("cannot increment or decrement non-numeric value"));
          String digits = Long.toUnsignedString(change.applyAsLong(number));
          put(key, withBytes(old, digits.getBytes(UTF_8)));
          return digits;
        });
  }

  String delete(String key) {
    return atomically(() -> storage.delete(key)) ? "DELETED" : NOT_FOUND;
  }

  /** A delay is read as an expiry is, and replaces any earlier one. */
  String flush(long delay) {
    stats.count(Counter.CMD_FLUSH);
    return atomically(
        () -> {
          flushAt = delay == 0 ? storage.now() : expiry(delay);
          flushIfDue();
          return "OK";
        });
  }

  Map<String, Long> figures() {
    Map<String, Long> figures = stats.figures();
    return atomically(
        () -> {
          figures.put("time", storage.now().getEpochSecond());
          figures.put("curr_items", (long) storage.size());
          figures.putAll(storage.stats());
          return figures;
        });
  }

  void resetFigures() {
    stats.reset();
  }

  private String stored(String key, Item item) {
    put(key, item);
    stats.count(Counter.TOTAL_ITEMS);
    return "STORED";
  }

  private void put(String key, Item item) {
    if (!storage.set(key, item)) {
      throw Refusal.server("out of memory storing object");
    }
  }

  private static Item withBytes(Item old, byte[] bytes) {
    return new Item(new Value(bytes, old.value().flags()), old.expiresAt());
  }

  private Instant expiry(long exptime) {
    return Expiry.fromExptime(exptime, storage.now());
  }

  private <T> T atomically(Supplier<T> operation) {
    return storage.atomically(
        () -> {
          flushIfDue();
          return operation.get();
        });
  }

  private void flushIfDue() {
    if (!flushAt.isAfter(storage.now())) {
      flushAt = Expiry.NEVER;
      storage.flush();
    }
  }
}
