package cachescope.system.eviction;

import static java.util.Objects.requireNonNull;

import cachescope.system.eviction.Chain.Link;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Evicts the least recently used key. A linked list keeps the keys in order of use, and a hash map
 * finds a key's link without walking the list, so every call is O(1).
 */
final class LruPolicy<K> extends BoundedPolicy<K> {
  private static final Reason LEAST_RECENT = () -> "was last used longest ago";

  private final Map<K, Link<K>> links = new HashMap<>();
  private final Chain<K> byLastUse = new Chain<>();

  LruPolicy(int capacity) {
    super(capacity);
  }

  @Override
  public boolean touch(K key) {
    Link<K> link = links.get(key);
    if (link == null) {
      return false;
    }
    byLastUse.unhook(link);
    byLastUse.append(link);
    return true;
  }

  @Override
  void insert(K key) {
    Link<K> link = new Link<>(key);
    links.put(key, link);
    byLastUse.append(link);
  }

  @Override
  public Eviction<K> evict() {
    K victim = requireNonNull(byLastUse.first()).item;
    remove(victim);
    return new Eviction<>(victim, LEAST_RECENT);
  }

  @Override
  public void remove(K key) {
    Link<K> link = links.remove(key);
    if (link != null) {
      byLastUse.unhook(link);
    }
  }

  @Override
  int size() {
    return links.size();
  }

  @Override
  public List<K> order() {
    return byLastUse.items();
  }

  @Override
  public Structure<K> structure() {
    return new Structure.Lru<>(
        byLastUse.links().stream()
            .map(link -> new Structure.Node<K>(link.item, keyOf(link.previous), keyOf(link.next)))
            .toList());
  }

  private Optional<K> keyOf(@Nullable Link<K> link) {
    return link == null ? Optional.empty() : Optional.of(link.item);
  }

  @Override
  public EvictionPolicy<K> copy() {
    LruPolicy<K> copy = new LruPolicy<>(capacity());
    order().forEach(copy::insert);
    return copy;
  }
}
