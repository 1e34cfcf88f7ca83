package cachescope.system.eviction;

import static cachescope.system.model.Messages.tr;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Three FIFO queues (Yang and others, SOSP 2023). Most keys are used only once, so a newcomer is
 * tried out in a small queue, and needs two hits there to move to the main one. Otherwise only its
 * name stays, as a ghost, and a ghost that returns goes straight to the main queue. There, each hit
 * buys one more trip along the queue.
 */
final class S3FifoPolicy<K> implements EvictionPolicy<K> {
  private static final int HITS_TO_PROMOTE = 2;
  private static final int MOST_HITS = 3;
  private static final Reason UNPROVEN =
      () -> tr("reached the end of the small queue with fewer than two hits");
  private static final Reason SPENT =
      () -> tr("reached the end of the main queue with no hits left");

  private final Map<K, Integer> small = new LinkedHashMap<>();
  private final Map<K, Integer> main = new LinkedHashMap<>();
  private final Set<K> ghosts = new LinkedHashSet<>();
  private int capacity;

  S3FifoPolicy(int capacity) {
    this.capacity = capacity;
  }

  @Override
  public boolean touch(K key) {
    return credit(main, key) || credit(small, key);
  }

  private boolean credit(Map<K, Integer> queue, K key) {
    return queue.computeIfPresent(key, (unused, hits) -> Math.min(hits + 1, MOST_HITS)) != null;
  }

  @Override
  public @Nullable Eviction<K> admit(K key) {
    boolean wasGhost = ghosts.remove(key);
    Eviction<K> eviction = size() == capacity ? evict() : null;
    (wasGhost ? main : small).put(key, 0);
    return eviction;
  }

  @Override
  public Eviction<K> evict() {
    Eviction<K> eviction = main.size() > capacity - smallShare() ? null : evictFromSmall();
    return eviction != null ? eviction : evictFromMain();
  }

  /** Null if the queue is empty, or all its keys earned a place in the main one. */
  private @Nullable Eviction<K> evictFromSmall() {
    while (!small.isEmpty()) {
      Structure.Counted<K> oldest = removeOldest(small);
      if (oldest.hits() < HITS_TO_PROMOTE) {
        ghosts.add(oldest.key());
        trimGhosts();
        return new Eviction<>(oldest.key(), UNPROVEN);
      }
      main.put(oldest.key(), 0);
    }
    return null;
  }

  private Eviction<K> evictFromMain() {
    Structure.Counted<K> oldest = removeOldest(main);
    while (oldest.hits() > 0) {
      main.put(oldest.key(), oldest.hits() - 1);
      oldest = removeOldest(main);
    }
    return new Eviction<>(oldest.key(), SPENT);
  }

  private Structure.Counted<K> removeOldest(Map<K, Integer> queue) {
    Structure.Counted<K> oldest = counted(queue.entrySet().iterator().next());
    queue.remove(oldest.key());
    return oldest;
  }

  private void trimGhosts() {
    while (ghosts.size() > capacity * 9L / 10) {
      ghosts.remove(ghosts.iterator().next());
    }
  }

  @Override
  public void remove(K key) {
    small.remove(key);
    main.remove(key);
  }

  @Override
  public List<Eviction<K>> resize(int capacity) {
    this.capacity = capacity;
    List<Eviction<K>> evictions = new ArrayList<>();
    while (size() > capacity) {
      evictions.add(evict());
    }
    trimGhosts();
    return evictions;
  }

  private int smallShare() {
    return capacity / 10;
  }

  private int size() {
    return small.size() + main.size();
  }

  @Override
  public List<K> order() {
    return Stream.generate(copy()::evict).limit(size()).map(Eviction::victim).toList();
  }

  @Override
  public Structure<K> structure() {
    return new Structure.S3Fifo<>(
        small.entrySet().stream().map(this::counted).toList(),
        main.entrySet().stream().map(this::counted).toList(),
        List.copyOf(ghosts),
        smallShare());
  }

  private Structure.Counted<K> counted(Map.Entry<K, Integer> entry) {
    return new Structure.Counted<>(entry.getKey(), entry.getValue());
  }

  @Override
  public EvictionPolicy<K> copy() {
    S3FifoPolicy<K> copy = new S3FifoPolicy<>(capacity);
    copy.small.putAll(small);
    copy.main.putAll(main);
    copy.ghosts.addAll(ghosts);
    return copy;
  }
}
