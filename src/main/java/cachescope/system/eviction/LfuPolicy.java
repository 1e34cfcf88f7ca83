package cachescope.system.eviction;

import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.system.eviction.Chain.Link;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Evicts the key with the fewest uses. Ties go to the least recently used, and a count is forgotten
 * on eviction, so a returning key starts again at one.
 *
 * <p>Keys with the same count share a bucket, and the buckets are chained in rising order. A use
 * moves a key to the next bucket along, so nothing is ever sorted and every call is O(1).
 */
final class LfuPolicy<K> extends BoundedPolicy<K> {
  private record Bucket<K>(long uses, Set<K> keys) {}

  private record FewestUses(long uses, boolean tied) implements Reason {
    @Override
    public String clause() {
      return tied
          ? tr("tied for the fewest uses ({0}) and was used longest ago", uses)
          : tr("had the fewest uses: {0}", uses);
    }
  }

  private final Chain<Bucket<K>> buckets = new Chain<>();
  private final Map<K, Link<Bucket<K>>> homes = new HashMap<>();

  LfuPolicy(int capacity) {
    super(capacity);
  }

  @Override
  public boolean touch(K key) {
    Link<Bucket<K>> home = homes.get(key);
    if (home == null) {
      return false;
    }
    enter(key, home.item.uses() + 1, home);
    leave(key, home);
    return true;
  }

  @Override
  void insert(K key) {
    enter(key, 1, null);
  }

  @Override
  public Eviction<K> evict() {
    Bucket<K> rarest = requireNonNull(buckets.first()).item;
    K victim = rarest.keys().iterator().next();
    Reason reason = new FewestUses(rarest.uses(), rarest.keys().size() > 1);
    remove(victim);
    return new Eviction<>(victim, reason);
  }

  @Override
  public void remove(K key) {
    Link<Bucket<K>> home = homes.remove(key);
    if (home != null) {
      leave(key, home);
    }
  }

  /** Puts the key in the bucket for its count, which belongs straight after {@code previous}. */
  private Link<Bucket<K>> enter(K key, long uses, @Nullable Link<Bucket<K>> previous) {
    Link<Bucket<K>> home = previous == null ? buckets.first() : previous.next;
    if (home == null || home.item.uses() != uses) {
      home = new Link<>(new Bucket<>(uses, new LinkedHashSet<>()));
      buckets.insertAfter(previous, home);
    }
    home.item.keys().add(key);
    homes.put(key, home);
    return home;
  }

  private void leave(K key, Link<Bucket<K>> home) {
    home.item.keys().remove(key);
    if (home.item.keys().isEmpty()) {
      buckets.unhook(home);
    }
  }

  @Override
  int size() {
    return homes.size();
  }

  @Override
  public List<K> order() {
    return buckets.items().stream().flatMap(bucket -> bucket.keys().stream()).toList();
  }

  @Override
  public Structure<K> structure() {
    return new Structure.Lfu<>(
        buckets.items().stream()
            .map(bucket -> new Structure.Bucket<K>(bucket.uses(), List.copyOf(bucket.keys())))
            .toList());
  }

  @Override
  public EvictionPolicy<K> copy() {
    LfuPolicy<K> copy = new LfuPolicy<>(capacity());
    Link<Bucket<K>> previous = null;
    for (Bucket<K> bucket : buckets.items()) {
      Link<Bucket<K>> home = null;
      for (K key : bucket.keys()) {
        home = copy.enter(key, bucket.uses(), previous);
      }
      previous = home;
    }
    return copy;
  }
}
