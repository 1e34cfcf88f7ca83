package cachescope.sim.replay;

import java.util.Arrays;

/** A few keys laid end to end, waiting to be numbered together. */
final class KeyBatch {
  static final int MOST_KEYS = 256;

  /** 2^32 divided by the golden ratio, which spreads the hashes of similar keys far apart. */
  private static final int SPREAD = 0x9E3779B9;

  private final int[] starts = new int[MOST_KEYS + 1];
  private final int[] hashes = new int[MOST_KEYS];
  private char[] text = new char[0];
  private int size;

  void add(char[] chars, int from, int to) {
    int end = starts[size];
    if (to - from > text.length - end) {
      text = Arrays.copyOf(text, 2 * (end + to - from));
    }
    int hash = 0;
    for (int i = from; i < to; i++) {
      text[end++] = chars[i];
      hash = (hash + chars[i]) * SPREAD;
    }
    hashes[size] = hash;
    starts[++size] = end;
  }

  int size() {
    return size;
  }

  void clear() {
    size = 0;
  }

  int hash(int key) {
    return hashes[key];
  }

  int length(int key) {
    return starts[key + 1] - starts[key];
  }

  boolean occursAt(int key, char[] other, int place) {
    return Arrays.equals(text, starts[key], starts[key + 1], other, place, place + length(key));
  }

  void copyTo(int key, char[] other, int place) {
    System.arraycopy(text, starts[key], other, place, length(key));
  }
}
