package cachescope.sim.replay;

import static cachescope.system.model.Messages.tr;

import cachescope.system.eviction.EvictionPolicy;
import cachescope.system.eviction.OptPolicy;
import cachescope.system.eviction.Policy;
import cachescope.system.model.Choices;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What can be compared on a given sequence: the cache's policies, OPT and Caffeine. */
public sealed interface Contender {

  String word();

  String title();

  /** Whether two runs on one sequence can give different totals. */
  default boolean varies() {
    return false;
  }

  /** Which form of its rule runs, where books differ. */
  default Optional<String> variant() {
    return Optional.empty();
  }

  /**
   * An empty cache for this sequence. It takes each request in turn, and tells if that was a hit.
   */
  <K> Predicate<K> cache(int capacity, List<K> sequence);

  /** The same for keys that are numbered from 0 with no gaps. */
  default Predicate<Integer> cacheForNumbers(int capacity, List<Integer> sequence) {
    return cache(capacity, sequence);
  }

  static List<Contender> all() {
    return Stream.<Contender>concat(
            Stream.of(Policy.values()).map(Online::new), Stream.of(new Optimal(), new Production()))
        .toList();
  }

  static Contender named(String word) {
    return Choices.pick(tr("policy"), word, all(), Contender::word);
  }

  private static <K> Predicate<K> serving(EvictionPolicy<K> policy) {
    return key -> {
      boolean hit = policy.touch(key);
      if (!hit) {
        policy.admit(key);
      }
      return hit;
    };
  }

  /** One whose every step can be shown. */
  sealed interface Stepped extends Contender {
    <K> EvictionPolicy<K> create(int capacity, List<K> sequence);

    @Override
    default <K> Predicate<K> cache(int capacity, List<K> sequence) {
      return serving(create(capacity, sequence));
    }
  }

  /** A policy that a real cache can run, as it knows only the past. */
  record Online(Policy policy) implements Stepped {
    @Override
    public String word() {
      return policy.word();
    }

    @Override
    public String title() {
      return policy.title();
    }

    @Override
    public <K> EvictionPolicy<K> create(int capacity, List<K> sequence) {
      return policy.create(capacity);
    }

    @Override
    public Predicate<Integer> cacheForNumbers(int capacity, List<Integer> sequence) {
      return serving(policy.createForNumbers(capacity));
    }

    @Override
    public Optional<String> variant() {
      return policy.variant();
    }
  }

  /** The fewest misses possible. */
  record Optimal() implements Stepped {
    @Override
    public String word() {
      return "opt";
    }

    @Override
    public String title() {
      return "OPT";
    }

    @Override
    public Optional<String> variant() {
      return Optional.of(tr("a tie evicts the least recently used"));
    }

    @Override
    public <K> EvictionPolicy<K> create(int capacity, List<K> sequence) {
      return new OptPolicy<>(capacity, sequence);
    }
  }

  /** The Caffeine library. Its admission is partly random, so it gives totals only. */
  record Production() implements Contender {
    @Override
    public String word() {
      return "caffeine";
    }

    @Override
    public String title() {
      return "Caffeine";
    }

    @Override
    public boolean varies() {
      return true;
    }

    @Override
    public <K> Predicate<K> cache(int capacity, List<K> sequence) {
      // On its own threads, eviction would lag and let the cache hold more than the others may.
      Cache<K, Boolean> cache =
          Caffeine.newBuilder().maximumSize(capacity).executor(Runnable::run).build();
      return key -> {
        boolean hit = cache.getIfPresent(key) != null;
        if (!hit) {
          cache.put(key, true);
        }
        return hit;
      };
    }
  }
}
