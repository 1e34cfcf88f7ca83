package cachescope.sim.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Numbers int vectors of one length from 0, in order of arrival. They lie end to end in pages, so a
 * million states are a few hundred objects, and growing copies none of them.
 */
final class VectorTable {
  static final int ABSENT = -1;

  private static final int PAGE_BITS = 10;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

  private final int width;
  private final List<int[]> pages = new ArrayList<>();

  /** Open addressing. A slot has a vector's hash above its number plus one, or is zero. */
  private long[] slots = new long[64];

  private int size;

  VectorTable(int width) {
    this.width = width;
  }

  int size() {
    return size;
  }

  /** Counts the slots at their sparsest, and while they are being doubled. */
  long bytes() {
    return (long) size * ((long) Integer.BYTES * width + 6L * Long.BYTES);
  }

  int find(int[] vector) {
    int hash = hash(vector);
    int mask = slots.length - 1;
    for (int at = hash & mask; slots[at] != 0; at = (at + 1) & mask) {
      int number = (int) slots[at] - 1;
      if ((int) (slots[at] >>> Integer.SIZE) == hash && holds(number, vector)) {
        return number;
      }
    }
    return ABSENT;
  }

  /** Adds a vector that is absent. */
  void add(int[] vector) {
    if (2 * size >= slots.length) {
      long[] old = slots;
      slots = new long[2 * old.length];
      for (long slot : old) {
        if (slot != 0) {
          place(slot);
        }
      }
    }
    if ((size & PAGE_MASK) == 0) {
      pages.add(new int[width << PAGE_BITS]);
    }
    System.arraycopy(vector, 0, pages.get(size >> PAGE_BITS), (size & PAGE_MASK) * width, width);
    size++;
    place(((long) hash(vector) << Integer.SIZE) | size);
  }

  private void place(long slot) {
    int mask = slots.length - 1;
    int at = (int) (slot >>> Integer.SIZE) & mask;
    while (slots[at] != 0) {
      at = (at + 1) & mask;
    }
    slots[at] = slot;
  }

  private boolean holds(int number, int[] vector) {
    int from = (number & PAGE_MASK) * width;
    return Arrays.equals(pages.get(number >> PAGE_BITS), from, from + width, vector, 0, width);
  }

  private static int hash(int[] vector) {
    long hash = 0;
    for (int value : vector) {
      hash = (hash + value) * 0x9E3779B97F4A7C15L;
    }
    return (int) (hash >>> Integer.SIZE);
  }
}
