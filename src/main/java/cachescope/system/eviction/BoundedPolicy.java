package cachescope.system.eviction;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part that simple policies share: evict while full, then insert. */
abstract class BoundedPolicy<K> implements EvictionPolicy<K> {
  private int capacity;

  BoundedPolicy(int capacity) {
    this.capacity = capacity;
  }

  abstract int size();

  abstract void insert(K key);

  final int capacity() {
    return capacity;
  }

  @Override
  public final @Nullable Eviction<K> admit(K key) {
    Eviction<K> eviction = size() == capacity ? evict() : null;
    insert(key);
    return eviction;
  }

  @Override
  public final List<Eviction<K>> resize(int capacity) {
    this.capacity = capacity;
    List<Eviction<K>> evictions = new ArrayList<>();
    while (size() > capacity) {
      evictions.add(evict());
    }
    return evictions;
  }
}
