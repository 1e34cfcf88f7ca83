package cachescope.system.eviction;

import static cachescope.system.model.Messages.tr;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Evicts the key that came in first. A queue is all it needs, as a hit changes nothing. */
final class FifoPolicy<K> extends BoundedPolicy<K> {
  private static final Reason OLDEST = () -> tr("came in first");

  private final Set<K> queue = new LinkedHashSet<>();

  FifoPolicy(int capacity) {
    super(capacity);
  }

  @Override
  public boolean touch(K key) {
    return queue.contains(key);
  }

  @Override
  void insert(K key) {
    queue.add(key);
  }

  @Override
  public Eviction<K> evict() {
    K victim = queue.iterator().next();
    queue.remove(victim);
    return new Eviction<>(victim, OLDEST);
  }

  @Override
  public void remove(K key) {
    queue.remove(key);
  }

  @Override
  int size() {
    return queue.size();
  }

  @Override
  public List<K> order() {
    return List.copyOf(queue);
  }

  @Override
  public Structure<K> structure() {
    return new Structure.Fifo<>(order());
  }

  @Override
  public EvictionPolicy<K> copy() {
    FifoPolicy<K> copy = new FifoPolicy<>(capacity());
    copy.queue.addAll(queue);
    return copy;
  }
}
