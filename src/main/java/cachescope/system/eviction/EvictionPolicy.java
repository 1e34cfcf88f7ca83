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

  /** Forgets a key that was deleted or has expired. */
  void remove(K key);

  /** Changes the capacity, and returns what had to leave, in order. */
  List<Eviction<K>> resize(int capacity);

  /** The resident keys, next victim first. */
  List<K> order();

  /** An independent policy in the same state. */
  EvictionPolicy<K> copy();
}
