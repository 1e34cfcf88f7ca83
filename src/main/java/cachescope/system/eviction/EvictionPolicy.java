package cachescope.system.eviction;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps at most a fixed number of keys, and chooses which one leaves when another must come in. It
 * holds no values. The same calls in the same order always give the same victims.
 */
public interface EvictionPolicy<K> {
  /** Records a use of the key if it is resident, and tells whether it was. */
  boolean touch(K key);

  /** Takes in a key that is not resident. If there was no room, returns what left first. */
  @Nullable Eviction<K> admit(K key);

  /** Drops the next victim, full or not. There must be a resident key. */
  Eviction<K> evict();

  /** Forgets a key that was deleted or has expired. */
  void remove(K key);

  /** Changes the capacity, and returns what had to leave, in order. */
  List<Eviction<K>> resize(int capacity);

  /**
   * The resident keys, in the order in which they would be evicted if none were used again and none
   * came in. The first is the victim of the next key that was never seen.
   */
  List<K> order();

  /** A snapshot of the data structure inside, for drawing and comparing. */
  Structure<K> structure();

  /** An independent policy in the same state. */
  EvictionPolicy<K> copy();
}
