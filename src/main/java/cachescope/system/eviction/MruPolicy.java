package cachescope.system.eviction;

import static cachescope.system.model.Messages.tr;

import java.util.List;

/**
 * Evicts the most recently used key, before the new one comes in. In a loop that is too long for
 * the cache, that is the key that will be wanted last, so it hits where LRU never does.
 */
final class MruPolicy<K> extends RecencyPolicy<K> {
  private static final Reason MOST_RECENT = () -> tr("was used most recently");

  MruPolicy(int capacity) {
    super(capacity, new HashedSlots<>());
  }

  @Override
  public Eviction<K> evict() {
    return new Eviction<>(list.removeLast(), MOST_RECENT);
  }

  @Override
  public List<K> order() {
    return list.mostRecentFirst();
  }

  @Override
  public Structure<K> structure() {
    return new Structure.Mru<>(list.nodes());
  }

  @Override
  public EvictionPolicy<K> copy() {
    return copyInto(new MruPolicy<>(capacity()));
  }
}
