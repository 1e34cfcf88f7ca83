package cachescope.system.eviction;

/**
 * CLOCK with one change (Zhang and others, NSDI 2024): a new key joins the newest end of the queue,
 * ahead of the hand. So the hand spends its time among newcomers, sifting out those that are used
 * only once, and proven keys stay behind it.
 */
final class SievePolicy<K> extends HandPolicy<K> {
  SievePolicy(int capacity) {
    super(capacity);
  }

  @Override
  void insert(K key) {
    insertAtEnd(key);
  }

  @Override
  public Structure<K> structure() {
    return new Structure.Sieve<>(bits(), handIndex());
  }

  @Override
  public EvictionPolicy<K> copy() {
    return copyInto(new SievePolicy<>(capacity()));
  }
}
