package cachescope.system.eviction;

import java.util.Arrays;

/**
 * For keys that are numbered from 0 with no gaps, as a trace's are. The number gives the slot, so a
 * lookup reads one flag, where a hash map waits for memory several times.
 */
final class NumberedSlots implements Slots<Integer> {
  private boolean[] taken = new boolean[8];
  private int size;

  @Override
  public int find(Integer key) {
    return key < taken.length && taken[key] ? key + 1 : NONE;
  }

  @Override
  public Integer key(int slot) {
    return slot - 1;
  }

  @Override
  public int add(Integer key) {
    if (key >= taken.length) {
      taken = Arrays.copyOf(taken, 2 * key);
    }
    taken[key] = true;
    size++;
    return key + 1;
  }

  @Override
  public void free(int slot) {
    taken[slot - 1] = false;
    size--;
  }

  @Override
  public int size() {
    return size;
  }
}
