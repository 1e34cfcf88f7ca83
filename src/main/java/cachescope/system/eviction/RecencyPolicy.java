package cachescope.system.eviction;

/** What LRU and MRU share: a use moves a key to the end of a list. They evict from either end. */
abstract class RecencyPolicy<K> extends BoundedPolicy<K> {
  final RecencyList<K> list;

  RecencyPolicy(int capacity, Slots<K> slots) {
    super(capacity);
    list = new RecencyList<>(slots);
  }

  @Override
  public final boolean touch(K key) {
    return list.moveToEnd(key);
  }

  @Override
  final void insert(K key) {
    list.addLast(key);
  }

  @Override
  public final void remove(K key) {
    list.remove(key);
  }

  @Override
  final int size() {
    return list.size();
  }

  /** Puts an empty policy in this one's state. */
  final EvictionPolicy<K> copyInto(RecencyPolicy<K> copy) {
    list.leastRecentFirst().forEach(copy::insert);
    return copy;
  }
}
