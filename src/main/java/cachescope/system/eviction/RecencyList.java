package cachescope.system.eviction;

import static cachescope.system.eviction.Slots.NONE;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Keys in order of use. A doubly linked list keeps the order, and a map finds a key's place in it
 * without walking the list, so every change is O(1).
 *
 * <p>A pointer is a slot's number. {@code NONE} closes the list into a ring: its next is the least
 * recently used slot, and its previous the most recently used.
 */
final class RecencyList<K> {
  private final Slots<K> slots;
  private int[] previous = new int[8];
  private int[] next = new int[8];

  RecencyList(Slots<K> slots) {
    this.slots = slots;
  }

  /** Makes the key the most recently used if it is here, and tells whether it was. */
  boolean moveToEnd(K key) {
    int slot = slots.find(key);
    if (slot == NONE) {
      return false;
    }
    unhook(slot);
    append(slot);
    return true;
  }

  void addLast(K key) {
    int slot = slots.add(key);
    if (slot >= next.length) {
      previous = Arrays.copyOf(previous, 2 * slot);
      next = Arrays.copyOf(next, 2 * slot);
    }
    append(slot);
  }

  K removeFirst() {
    return drop(next[NONE]);
  }

  K removeLast() {
    return drop(previous[NONE]);
  }

  void remove(K key) {
    int slot = slots.find(key);
    if (slot != NONE) {
      drop(slot);
    }
  }

  private K drop(int slot) {
    K key = slots.key(slot);
    unhook(slot);
    slots.free(slot);
    return key;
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

  int size() {
    return slots.size();
  }

  List<K> leastRecentFirst() {
    return along(next).mapToObj(slots::key).toList();
  }

  List<K> mostRecentFirst() {
    return along(previous).mapToObj(slots::key).toList();
  }

  List<Structure.Node<K>> nodes() {
    return along(next)
        .mapToObj(
            slot ->
                new Structure.Node<K>(slots.key(slot), keyIn(previous[slot]), keyIn(next[slot])))
        .toList();
  }

  private static IntStream along(int[] pointers) {
    return IntStream.iterate(pointers[NONE], slot -> slot != NONE, slot -> pointers[slot]);
  }

  private Optional<K> keyIn(int slot) {
    return slot == NONE ? Optional.empty() : Optional.of(slots.key(slot));
  }
}
