package cachescope.system.eviction;

import static cachescope.system.model.Messages.tr;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.TreeMap;

/**
 * Evicts the key whose next use is farthest away (Bélády, 1966). No policy misses less, but this
 * one must know the future, so it is a yardstick and never a cache. It is given the whole sequence,
 * and must then be asked for exactly those keys, in order. Of keys that are never needed again, the
 * least recently used goes. A request costs O(log capacity).
 */
public final class OptPolicy<K> extends BoundedPolicy<K> {
  private record NeededLast(OptionalInt nextUse, boolean tied) implements Reason {
    @Override
    public String clause() {
      if (tied) {
        return tr("tied as never needed again and was used longest ago");
      }
      return nextUse.isEmpty()
          ? tr("is never needed again")
          : tr("is needed last, at request {0}", nextUse.getAsInt() + 1);
    }
  }

  /** For each request, the index of the next one for the same key, or a place past the end. */
  private final int[] nextUses;

  private final Map<K, Integer> dueAt = new HashMap<>();
  private final NavigableMap<Integer, K> byNextUse = new TreeMap<>();
  private int served;

  public OptPolicy(int capacity, List<K> sequence) {
    this(capacity, nextUses(sequence));
  }

  private OptPolicy(int capacity, int[] nextUses) {
    super(capacity);
    this.nextUses = nextUses;
  }

  private static <K> int[] nextUses(List<K> sequence) {
    int[] nextUses = new int[sequence.size()];
    Map<K, Integer> upcoming = new HashMap<>();
    for (int i = nextUses.length - 1; i >= 0; i--) {
      Integer next = upcoming.put(sequence.get(i), i);
      // Keys with no next use each get a place of their own, the oldest farthest out.
      nextUses[i] = next != null ? next : Integer.MAX_VALUE - i;
    }
    return nextUses;
  }

  @Override
  public boolean touch(K key) {
    if (!dueAt.containsKey(key)) {
      return false;
    }
    remove(key);
    insert(key);
    return true;
  }

  @Override
  void insert(K key) {
    Integer nextUse = nextUses[served++];
    dueAt.put(key, nextUse);
    byNextUse.put(nextUse, key);
  }

  @Override
  public Eviction<K> evict() {
    Structure.Awaited<K> victim = awaited(byNextUse.pollLastEntry());
    dueAt.remove(victim.key());
    boolean tied = !byNextUse.isEmpty() && byNextUse.lastKey() >= nextUses.length;
    return new Eviction<>(victim.key(), new NeededLast(victim.nextUse(), tied));
  }

  @Override
  public void remove(K key) {
    Integer nextUse = dueAt.remove(key);
    if (nextUse != null) {
      byNextUse.remove(nextUse);
    }
  }

  @Override
  int size() {
    return dueAt.size();
  }

  @Override
  public List<K> order() {
    return List.copyOf(byNextUse.descendingMap().values());
  }

  @Override
  public Structure<K> structure() {
    return new Structure.Opt<>(
        byNextUse.descendingMap().entrySet().stream().map(this::awaited).toList());
  }

  private Structure.Awaited<K> awaited(Map.Entry<Integer, K> entry) {
    int index = entry.getKey();
    return new Structure.Awaited<>(
        entry.getValue(), index < nextUses.length ? OptionalInt.of(index) : OptionalInt.empty());
  }

  @Override
  public EvictionPolicy<K> copy() {
    OptPolicy<K> copy = new OptPolicy<>(capacity(), nextUses);
    copy.dueAt.putAll(dueAt);
    copy.byNextUse.putAll(byNextUse);
    copy.served = served;
    return copy;
  }
}
