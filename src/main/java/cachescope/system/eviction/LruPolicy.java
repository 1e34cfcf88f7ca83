package cachescope.system.eviction;

import static cachescope.system.model.Messages.tr;

import java.util.List;

/**
 * Evicts the least recently used key, which is the first of a {@link RecencyList}: a hash map over
 * a doubly linked list. Every call is O(1).
 */
final class LruPolicy<K> extends RecencyPolicy<K> {
  private static final Reason LEAST_RECENT = () -> tr("was last used longest ago");

  LruPolicy(int capacity) {
    this(capacity, new HashedSlots<>());
  }

  LruPolicy(int capacity, Slots<K> slots) {
    super(capacity, slots);
  }

  @Override
  public Eviction<K> evict() {
    return new Eviction<>(list.removeFirst(), LEAST_RECENT);
  }

  @Override
  public List<K> order() {
    return list.leastRecentFirst();
  }

  @Override
  public Structure<K> structure() {
    return new Structure.Lru<>(list.nodes());
  }

  @Override
  public EvictionPolicy<K> copy() {
    return copyInto(new LruPolicy<>(capacity()));
  }
}
