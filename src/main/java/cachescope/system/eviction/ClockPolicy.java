package cachescope.system.eviction;

/**
 * Comes close to LRU without moving anything on a hit (Corbató, 1968). A new key takes its victim's
 * slot, just behind the hand, so it has a whole turn of the ring in which to be used.
 *
 * <p>CLOCK loads a key with its bit clear. Second chance, as operating-systems courses teach it,
 * counts the load as a use, and sets the bit.
 */
final class ClockPolicy<K> extends HandPolicy<K> {
  private final boolean loadIsUse;

  private ClockPolicy(int capacity, boolean loadIsUse) {
    super(capacity);
    this.loadIsUse = loadIsUse;
  }

  static <K> ClockPolicy<K> loadingClear(int capacity) {
    return new ClockPolicy<>(capacity, false);
  }

  static <K> ClockPolicy<K> loadingSet(int capacity) {
    return new ClockPolicy<>(capacity, true);
  }

  @Override
  void insert(K key) {
    insertBehindHand(key, loadIsUse);
  }

  @Override
  public Structure<K> structure() {
    return new Structure.Clock<>(bits(), handIndex());
  }

  @Override
  public EvictionPolicy<K> copy() {
    return copyInto(new ClockPolicy<>(capacity(), loadIsUse));
  }
}
