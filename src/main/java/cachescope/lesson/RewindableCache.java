package cachescope.lesson;

import cachescope.live.RemoteCache;
import cachescope.system.cache.Expiry;
import cachescope.system.cache.Item;
import cachescope.system.cache.MemoryCache;
import cachescope.system.model.CacheLocation;
import cachescope.system.model.InputException;
import cachescope.system.model.Value;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Remembers a real server's answers. A sandbox undoes by running again from the start, and asking
 * the server again would rewrite its history, as others may have changed the keys in between.
 */
final class RewindableCache implements RemoteCache {
  private sealed interface Answer {}

  private record Found(Optional<Value> value) implements Answer {}

  private record Written(String key, boolean tookEffect) implements Answer {}

  private final RemoteCache server;
  private final List<Answer> answers = new ArrayList<>();
  private final Set<String> undone = new LinkedHashSet<>();
  private final Map<Value, Value> values = new HashMap<>();
  private int position;

  RewindableCache(RemoteCache server) {
    this.server = server;
  }

  /** How many answers have been given. */
  int position() {
    return position;
  }

  /** Goes back to the start, to give this many answers again. The later ones are forgotten. */
  void rewind(int kept) {
    List<Answer> later = answers.subList(kept, answers.size());
    for (Answer answer : later) {
      if (answer instanceof Written written && written.tookEffect()) {
        undone.add(written.key());
      }
    }
    later.clear();
    position = 0;
  }

  /** Takes back the forgotten writes on the server, by giving their keys the mirror's entries. */
  void restore(MemoryCache mirror, Instant now) {
    try {
      for (String key : undone) {
        mirror
            .peek(key)
            .ifPresentOrElse(
                item -> server.set(key, item.value(), timeLeft(item, now)),
                () -> server.delete(key));
      }
    } catch (InputException down) {
      // Undo works without the server. The next get of such a key shows what it really holds.
    }
    undone.clear();
  }

  @Override
  public CacheLocation location() {
    return server.location();
  }

  @Override
  public Optional<Value> get(String key) {
    return ((Found) next(() -> new Found(server.get(key).map(this::shared)))).value();
  }

  @Override
  public boolean set(String key, Value value, Duration ttl) {
    return write(key, () -> server.set(key, value, ttl));
  }

  @Override
  public boolean add(String key, Value value, Duration ttl) {
    return write(key, () -> server.add(key, value, ttl));
  }

  @Override
  public boolean delete(String key) {
    return write(key, () -> server.delete(key));
  }

  @Override
  public void close() {
    server.close();
  }

  /** Each get brings a new copy, and the reads of one large value must not keep one each. */
  private Value shared(Value value) {
    return values.computeIfAbsent(value, first -> first);
  }

  private boolean write(String key, BooleanSupplier operation) {
    return ((Written) next(() -> new Written(key, operation.getAsBoolean()))).tookEffect();
  }

  private Answer next(Supplier<Answer> ask) {
    if (position == answers.size()) {
      answers.add(ask.get());
    }
    return answers.get(position++);
  }

  private static Duration timeLeft(Item item, Instant now) {
    return item.expiresAt().equals(Expiry.NEVER)
        ? Duration.ZERO
        : Duration.between(now, item.expiresAt());
  }
}
