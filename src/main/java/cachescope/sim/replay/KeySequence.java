package cachescope.sim.replay;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    Builder builder = new Builder();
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
    private final Map<String, Integer> numbers = new HashMap<>();
    private int[] ids = new int[1024];
    private int size;

    void add(String key) {
      if (size == ids.length) {
        ids = Arrays.copyOf(ids, (int) Math.min(2L * size, Integer.MAX_VALUE));
      }
      ids[size++] = numbers.computeIfAbsent(key, unused -> numbers.size());
    }

    KeySequence build() {
      return new KeySequence(ids, size, numbers.size());
    }
  }
}
