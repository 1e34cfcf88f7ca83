package cachescope.sim.replay;

import java.util.Arrays;

/**
 * Numbers keys from 0, in order of first appearance. It does the job of a {@code HashMap<String,
 * Integer>}, whose four objects a key made lookups the slowest part of a long replay. This is an
 * open-addressing table over one array of all the keys' text, so there are no objects to chase or
 * collect.
 */
final class KeyNumbers {
  /** An entry is its number, its length and its text. Each of the first two takes two chars. */
  private static final int LENGTH_AT = 2;

  private static final int TEXT_AT = 4;

  /** A key's hash in the high half and its entry's place in the low half, or 0 if free. */
  private long[] slots = new long[1024];

  /** Place 0, where free slots point, has an entry that is too long to match any key. */
  private char[] entries = {0, 0, Character.MAX_VALUE, Character.MAX_VALUE};

  private final int[] places = new int[KeyBatch.MOST_KEYS];
  private int end = entries.length;
  private int size;

  int size() {
    return size;
  }

  /** Hands over each distinct key, in order of first appearance. */
  void forEach(KeySink keys) {
    for (int place = TEXT_AT; place < end; place += TEXT_AT + intAt(place + LENGTH_AT)) {
      keys.add(entries, place + TEXT_AT, place + TEXT_AT + intAt(place + LENGTH_AT));
    }
  }

  /**
   * A lookup mostly waits for memory: first for its slot, then for its entry. A loop that makes
   * only one of these reads, for many keys, lets the processor wait for them all at once. A key
   * that is not where it was first looked for is then searched for alone.
   */
  void number(KeyBatch keys, int[] numbers, int from) {
    for (int key = 0; key < keys.size(); key++) {
      places[key] = (int) slots[home(keys.hash(key))];
    }
    for (int key = 0; key < keys.size(); key++) {
      numbers[from + key] = intAt(places[key]);
    }
    for (int key = 0; key < keys.size(); key++) {
      if (!holds(places[key], keys, key)) {
        numbers[from + key] = search(keys, key);
      }
    }
  }

  private int search(KeyBatch keys, int key) {
    int hash = keys.hash(key);
    int index = home(hash);
    for (; slots[index] != 0; index = after(index)) {
      int place = (int) slots[index];
      if (hashIn(slots[index]) == hash && holds(place, keys, key)) {
        return intAt(place);
      }
    }
    slots[index] = ((long) hash << Integer.SIZE) | end;
    append(keys, key);
    if (size == slots.length / 2) {
      grow();
    }
    return size - 1;
  }

  private boolean holds(int place, KeyBatch keys, int key) {
    return intAt(place + LENGTH_AT) == keys.length(key)
        && keys.occursAt(key, entries, place + TEXT_AT);
  }

  private void append(KeyBatch keys, int key) {
    long newEnd = (long) end + TEXT_AT + keys.length(key);
    if (newEnd > entries.length) {
      entries = Arrays.copyOf(entries, (int) Math.min(2 * newEnd, Integer.MAX_VALUE));
    }
    putInt(end, size++);
    putInt(end + LENGTH_AT, keys.length(key));
    keys.copyTo(key, entries, end + TEXT_AT);
    end = (int) newEnd;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[old.length * 2];
    for (long slot : old) {
      if (slot != 0) {
        int index = home(hashIn(slot));
        while (slots[index] != 0) {
          index = after(index);
        }
        slots[index] = slot;
      }
    }
  }

  private int intAt(int place) {
    return (entries[place] << Character.SIZE) | entries[place + 1];
  }

  private void putInt(int place, int value) {
    entries[place] = (char) (value >>> Character.SIZE);
    entries[place + 1] = (char) value;
  }

  /** The hash's top bits, which the multiplication mixes best. */
  private int home(int hash) {
    return hash >>> Integer.numberOfLeadingZeros(slots.length - 1);
  }

  private int after(int index) {
    return (index + 1) & (slots.length - 1);
  }

  private static int hashIn(long slot) {
    return (int) (slot >>> Integer.SIZE);
  }
}
