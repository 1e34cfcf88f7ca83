package cachescope.system.cache;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.system.eviction.Policy;
import cachescope.system.model.Value;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;

class MemoryCachePropertiesTest {
  private static final int KEYS = 8;

  enum Verb {
    GET,
    SET,
    DELETE,
    WAIT,
    EVICT,
    CLEAR,
    CONFIGURE
  }

  record Call(Verb verb, String key, int number) {
    /** Makes the call, and returns the time after it. */
    Instant on(MemoryCache cache, Instant now) {
      switch (verb) {
        case GET -> cache.get(key);
        case SET -> cache.set(key, item(now), now);
        case DELETE -> cache.delete(key);
        case WAIT -> {
          cache.expire(now.plusSeconds(number));
          return now.plusSeconds(number);
        }
        case EVICT -> {
          if (cache.size() > 0) {
            cache.evict();
          }
        }
        case CLEAR -> cache.clear();
        case CONFIGURE ->
            cache.configure(
                Policy.values()[Math.floorMod(key.hashCode(), Policy.values().length)], number + 1);
      }
      return now;
    }

    Item item(Instant now) {
      return new Item(Value.of("v".repeat(number)), Expiry.fromExptime(number - 1, now));
    }
  }

  @Provide
  Arbitrary<List<Call>> calls() {
    Arbitrary<Verb> verbs =
        Arbitraries.frequency(
            Tuple.of(12, Verb.GET),
            Tuple.of(24, Verb.SET),
            Tuple.of(2, Verb.DELETE),
            Tuple.of(4, Verb.WAIT),
            Tuple.of(1, Verb.EVICT),
            Tuple.of(1, Verb.CLEAR),
            Tuple.of(2, Verb.CONFIGURE));
    return Combinators.combine(
            verbs,
            Arbitraries.integers().between(1, KEYS).map(key -> "k" + key),
            Arbitraries.integers().between(0, 6))
        .as(Call::new)
        .list()
        .ofMinSize(30)
        .ofMaxSize(120);
  }

  @Property(seed = "1", tries = 300)
  void applyingTheChangesKeepsACopyEqual(@ForAll Policy policy, @ForAll("calls") List<Call> calls) {
    List<CacheChange> changes = new ArrayList<>();
    MemoryCache cache = new MemoryCache(policy, 3, changes::add);
    Instant now = Instant.EPOCH;
    for (Call call : calls) {
      MemoryCache follower = cache.copy(change -> {});
      changes.clear();
      now = call.on(cache, now);
      changes.forEach(follower::apply);
      assertThat(follower.structure()).isEqualTo(cache.structure());
      assertThat(contents(follower)).isEqualTo(contents(cache));
      assertThat(follower.bytes()).isEqualTo(cache.bytes());
    }
  }

  @Property(seed = "2", tries = 300)
  void anEntryStaysUntilItExpiresOrIsDeletedOrEvicted(
      @ForAll Policy policy, @ForAll("calls") List<Call> calls) {
    Map<String, Item> model = new HashMap<>();
    MemoryCache cache =
        new MemoryCache(
            policy,
            4,
            change -> {
              if (change instanceof CacheChange.Evicted evicted) {
                model.remove(evicted.key());
              }
            });
    Instant time = Instant.EPOCH;
    for (Call call : calls) {
      Instant now = call.on(cache, time);
      switch (call.verb()) {
        case SET -> model.put(call.key(), call.item(now));
        case DELETE -> model.remove(call.key());
        case CLEAR -> model.clear();
        default -> {}
      }
      model.values().removeIf(item -> !item.expiresAt().isAfter(now));
      assertThat(contents(cache))
          .isEqualTo(model)
          .hasSize(cache.size())
          .hasSizeLessThanOrEqualTo(cache.capacity());
      assertThat(cache.bytes())
          .isEqualTo(
              model.entrySet().stream()
                  .mapToLong(entry -> entry.getKey().length() + entry.getValue().value().length())
                  .sum());
      time = now;
    }
  }

  private static Map<String, Item> contents(MemoryCache cache) {
    return cache.keys().stream()
        .collect(Collectors.toMap(key -> key, key -> cache.peek(key).orElseThrow()));
  }
}
