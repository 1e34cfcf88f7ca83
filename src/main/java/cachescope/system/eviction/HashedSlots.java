package cachescope.system.eviction;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A hash map from keys to slots, which are reused when their keys leave. Keys whose hashes share a
 * bucket are chained. It is made of arrays, because a {@code HashMap} makes an object for every key
 * that comes in, and collecting those took most of a long replay.
 */
final class HashedSlots<K> implements Slots<K> {
  private final List<@Nullable K> keys = new ArrayList<>(Collections.nCopies(1, null));
  private int[] buckets = new int[8];
  private int[] hashes = new int[8];

  /** The next slot in the same bucket, or for a free slot the next free one. */
  private int[] chained = new int[8];

  private int firstFree = NONE;
  private int size;

  @Override
  public int find(K key) {
    int hash = key.hashCode();
    int slot = buckets[bucket(hash)];
    while (slot != NONE && !(hashes[slot] == hash && key.equals(keys.get(slot)))) {
      slot = chained[slot];
    }
    return slot;
  }

  @Override
  public K key(int slot) {
    return requireNonNull(keys.get(slot));
  }

  @Override
  public int add(K key) {
    int slot = firstFree;
    if (slot == NONE) {
      slot = keys.size();
      keys.add(key);
      if (slot == buckets.length) {
        grow();
      }
    } else {
      firstFree = chained[slot];
      keys.set(slot, key);
    }
    hashes[slot] = key.hashCode();
    chain(slot);
    size++;
    return slot;
  }

  @Override
  public void free(int slot) {
    int bucket = bucket(hashes[slot]);
    int before = buckets[bucket];
    if (before == slot) {
      buckets[bucket] = chained[slot];
    } else {
      while (chained[before] != slot) {
        before = chained[before];
      }
      chained[before] = chained[slot];
    }
    keys.set(slot, null);
    chained[slot] = firstFree;
    firstFree = slot;
    size--;
  }

  @Override
  public int size() {
    return size;
  }

  /** Called only when every slot is taken. */
  private void grow() {
    int slots = buckets.length;
    buckets = new int[2 * slots];
    chained = new int[2 * slots];
    hashes = Arrays.copyOf(hashes, 2 * slots);
    for (int slot = 1; slot < slots; slot++) {
      chain(slot);
    }
  }

  private void chain(int slot) {
    int bucket = bucket(hashes[slot]);
    chained[slot] = buckets[bucket];
    buckets[bucket] = slot;
  }

  private int bucket(int hash) {
    return (hash ^ (hash >>> 16)) & (buckets.length - 1);
  }
}
