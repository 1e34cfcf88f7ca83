package cachescope.system.eviction;

import static cachescope.system.model.Messages.tr;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The adaptive replacement cache (Megiddo and Modha, FAST 2003). Keys used once are in one LRU
 * list, and keys used again in another. Each list remembers the names of the keys that it evicted:
 * its ghosts. A miss on a ghost shows that its list was too short, and moves the border in its
 * favour.
 *
 * <p>The paper's cache is always full once it has ghosts. This one also loses keys to deletes and
 * expiry, so it evicts only when there is no free slot.
 */
final class ArcPolicy<K> implements EvictionPolicy<K> {
  private static final Reason OLDEST_RECENT =
      () -> tr("was the oldest key used once, and those have had their share");
  private static final Reason OLDEST_FREQUENT =
      () -> tr("was the stalest key used again, and those have had their share");

  private final Set<K> recent = new LinkedHashSet<>();
  private final Set<K> frequent = new LinkedHashSet<>();
  private final Set<K> recentGhosts = new LinkedHashSet<>();
  private final Set<K> frequentGhosts = new LinkedHashSet<>();
  private int capacity;

  /** How many slots {@code recent} deserves. */
  private double target;

  ArcPolicy(int capacity) {
    this.capacity = capacity;
  }

  @Override
  public boolean touch(K key) {
    boolean resident = frequent.remove(key) || recent.remove(key);
    if (resident) {
      frequent.add(key);
    }
    return resident;
  }

  @Override
  public @Nullable Eviction<K> admit(K key) {
    boolean wasRecent = recentGhosts.contains(key);
    boolean wasFrequent = frequentGhosts.contains(key);
    if (wasRecent) {
      target = Math.min(capacity, target + step(recentGhosts, frequentGhosts));
      recentGhosts.remove(key);
    } else if (wasFrequent) {
      target = Math.max(0, target - step(frequentGhosts, recentGhosts));
      frequentGhosts.remove(key);
    }
    Eviction<K> eviction = size() == capacity ? replace(wasFrequent) : null;
    (wasRecent || wasFrequent ? frequent : recent).add(key);
    trimGhosts();
    return eviction;
  }

  /** A hit among few ghosts is stronger evidence than a hit among many. */
  private double step(Set<K> hit, Set<K> other) {
    return Math.max(1, (double) other.size() / hit.size());
  }

  @Override
  public Eviction<K> evict() {
    return replace(false);
  }

  private Eviction<K> replace(boolean tiesFavourFrequent) {
    boolean recentIsOver = tiesFavourFrequent ? recent.size() >= target : recent.size() > target;
    boolean fromRecent = frequent.isEmpty() || (recentIsOver && !recent.isEmpty());
    K victim = removeOldest(fromRecent ? recent : frequent);
    (fromRecent ? recentGhosts : frequentGhosts).add(victim);
    return new Eviction<>(victim, fromRecent ? OLDEST_RECENT : OLDEST_FREQUENT);
  }

  /** The recent side remembers at most one cache's worth of keys, and both sides together two. */
  private void trimGhosts() {
    while (recent.size() + recentGhosts.size() > capacity) {
      removeOldest(recentGhosts);
    }
    while (size() + recentGhosts.size() + frequentGhosts.size() > 2L * capacity) {
      removeOldest(frequentGhosts);
    }
  }

  private K removeOldest(Set<K> list) {
    K oldest = list.iterator().next();
    list.remove(oldest);
    return oldest;
  }

  @Override
  public void remove(K key) {
    recent.remove(key);
    frequent.remove(key);
  }

  @Override
  public List<Eviction<K>> resize(int capacity) {
    this.capacity = capacity;
    target = Math.min(target, capacity);
    List<Eviction<K>> evictions = new ArrayList<>();
    while (size() > capacity) {
      evictions.add(evict());
    }
    trimGhosts();
    return evictions;
  }

  private int size() {
    return recent.size() + frequent.size();
  }

  @Override
  public List<K> order() {
    return Stream.generate(copy()::evict).limit(size()).map(Eviction::victim).toList();
  }

  @Override
  public Structure<K> structure() {
    return new Structure.Arc<>(
        List.copyOf(recent),
        List.copyOf(frequent),
        List.copyOf(recentGhosts),
        List.copyOf(frequentGhosts),
        target);
  }

  @Override
  public EvictionPolicy<K> copy() {
    ArcPolicy<K> copy = new ArcPolicy<>(capacity);
    copy.recent.addAll(recent);
    copy.frequent.addAll(frequent);
    copy.recentGhosts.addAll(recentGhosts);
    copy.frequentGhosts.addAll(frequentGhosts);
    copy.target = target;
    return copy;
  }
}
