package cachescope.system.eviction;

import static cachescope.system.eviction.SlotMap.NONE;
import static cachescope.system.model.Messages.tr;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Evicts the least recently used key. A doubly linked list keeps the keys in order of use, and a
 * hash map finds a key's place in it without walking the list, so every call is O(1).
 *
 * <p>A pointer is a slot's number. {@code NONE} closes the list into a ring: its next is the least
 * recently used slot, and its previous the most recently used.
 */
final class LruPolicy<K> extends BoundedPolicy<K> {
  private static final Reason LEAST_RECENT = () -> tr("was last used longest ago");

  private final SlotMap<K> slots = new SlotMap<>();
  private int[] previous = new int[8];
  private int[] next = new int[8];

  LruPolicy(int capacity) {
    super(capacity);
  }

  @Override
  public boolean touch(K key) {
    int slot = slots.find(key);
    if (slot == NONE) {
      return false;
    }
    unhook(slot);
    append(slot);
    return true;
  }

  @Override
  void insert(K key) {
    int slot = slots.add(key);
    if (slot == next.length) {
      previous = Arrays.copyOf(previous, 2 * slot);
      next = Arrays.copyOf(next, 2 * slot);
    }
    append(slot);
  }

  @Override
  public Eviction<K> evict() {
    int oldest = next[NONE];
    K victim = slots.key(oldest);
    drop(oldest);
    return new Eviction<>(victim, LEAST_RECENT);
  }

  @Override
  public void remove(K key) {
    int slot = slots.find(key);
    if (slot != NONE) {
      drop(slot);
    }
  }

  private void drop(int slot) {
    unhook(slot);
    slots.free(slot);
  }

  private void unhook(int slot) {
    join(previous[slot], next[slot]);
  }

  private void append(int slot) {
    join(previous[NONE], slot);
    join(slot, NONE);
  }

  private void join(int left, int right) {
    next[left] = right;
    previous[right] = left;
  }

  @Override
  int size() {
    return slots.size();
  }

  @Override
  public List<K> order() {
    return byLastUse().mapToObj(slots::key).toList();
  }

  @Override
  public Structure<K> structure() {
    return new Structure.Lru<>(
        byLastUse()
            .mapToObj(
                slot ->
                    new Structure.Node<K>(
                        slots.key(slot), keyIn(previous[slot]), keyIn(next[slot])))
            .toList());
  }

  private IntStream byLastUse() {
    return IntStream.iterate(next[NONE], slot -> slot != NONE, slot -> next[slot]);
  }

  private Optional<K> keyIn(int slot) {
    return slot == NONE ? Optional.empty() : Optional.of(slots.key(slot));
  }

  @Override
  public EvictionPolicy<K> copy() {
    LruPolicy<K> copy = new LruPolicy<>(capacity());
    order().forEach(copy::insert);
    return copy;
  }
}
