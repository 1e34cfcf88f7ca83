package cachescope.system.eviction;

/**
 * Comes close to LRU without moving anything on a hit (Corbató, 1968). A new key takes its victim's
 * slot, just behind the hand, so it has a whole turn of the ring in which to be used.
 */
final class ClockPolicy<K> extends HandPolicy<K> {
  ClockPolicy(int capacity) {
    super(capacity);
  }

  @Override
  void insert(K key) {
    insertBehindHand(key);
  }

  @Override
  public Structure<K> structure() {
    return new Structure.Clock<>(bits(), handIndex());
  }

  @Override
  public EvictionPolicy<K> copy() {
    return copyInto(new ClockPolicy<>(capacity()));
  }
}
