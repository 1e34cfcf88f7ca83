package cachescope.sim.replay;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Requests for keys, in order. Policies only ask whether two keys are the same, so each distinct
 * key is replaced by a number, and a request takes four bytes however long its key is.
 */
public final class KeySequence {
  private final int[] ids;
  private final int size;
  private final int distinctKeys;

  private KeySequence(int[] ids, int size, int distinctKeys) {
    this.ids = ids;
    this.size = size;
    this.distinctKeys = distinctKeys;
  }

  public static KeySequence of(Iterable<String> keys) {
    Builder builder = new Builder(() -> {});
    keys.forEach(builder::add);
    return builder.build();
  }

  public int size() {
    return size;
  }

  /** Also the fewest misses that any cache can have, as it starts empty. */
  public int distinctKeys() {
    return distinctKeys;
  }

  List<Integer> ids() {
    return new AbstractList<>() {
      @Override
      public Integer get(int index) {
        return ids[Objects.checkIndex(index, size)];
      }

      @Override
      public int size() {
        return size;
      }
    };
  }

  /** Collects the requests. */
  static final class Builder {
    private static final int KEYS_PER_CHECKPOINT = 64 * KeyBatch.MOST_KEYS;

    private final KeyNumbers numbers = new KeyNumbers();
    private final KeyBatch batch = new KeyBatch();
    private final Runnable checkpoint;
    private int[] ids = new int[KeyBatch.MOST_KEYS];
    private int size;

    /** {@code checkpoint} is run every few thousand requests. */
    Builder(Runnable checkpoint) {
      this.checkpoint = checkpoint;
    }

    void add(String key) {
      add(key.toCharArray(), 0, key.length());
    }

    void add(char[] chars, int from, int to) {
      batch.add(chars, from, to);
      if (batch.size() == KeyBatch.MOST_KEYS) {
        numberBatch();
      }
    }

    KeySequence build() {
      numberBatch();
      return new KeySequence(ids, size, numbers.size());
    }

    private void numberBatch() {
      if (size % KEYS_PER_CHECKPOINT == 0) {
        checkpoint.run();
      }
      if (batch.size() > ids.length - size) {
        ids = Arrays.copyOf(ids, (int) Math.min(2L * size, Integer.MAX_VALUE));
      }
      numbers.number(batch, ids, size);
      size += batch.size();
      batch.clear();
    }
  }
}
