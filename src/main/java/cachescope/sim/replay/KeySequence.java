package cachescope.sim.replay;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.InputException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Requests for keys, in order. Policies only ask whether two keys are the same, so each distinct
 * key is replaced by a number, and a request takes four bytes however long its key is.
 */
public final class KeySequence {
  /** The numbers are kept in blocks of so many, so that growing copies nothing. */
  private static final int BLOCK = 64 * KeyBatch.MOST_KEYS;

  private final int[][] blocks;
  private final int size;
  private final int distinctKeys;
  private final Optional<String> warning;

  private KeySequence(int[][] blocks, int size, int distinctKeys, Optional<String> warning) {
    this.warning = warning;
    this.blocks = blocks;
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

  /** What to tell the user if a key may not be what its writer meant. */
  public Optional<String> warning() {
    return warning;
  }

  /** The number of the key of a request, from 0 to one less than the distinct keys. */
  int id(int request) {
    return blocks[request / BLOCK][request % BLOCK];
  }

  List<Integer> ids() {
    return new AbstractList<>() {
      @Override
      public Integer get(int index) {
        return id(Objects.checkIndex(index, size));
      }

      @Override
      public int size() {
        return size;
      }
    };
  }

  /** Collects the requests. */
  static final class Builder implements KeySink {
    private static final int MOST_REQUESTS = 1_000_000_000;

    private final KeyNumbers numbers = new KeyNumbers();
    private final KeyBatch batch = new KeyBatch();
    private final List<int[]> blocks = new ArrayList<>();
    private int size;

    @Override
    public void add(char[] chars, int from, int to) {
      batch.add(chars, from, to);
      if (batch.size() == KeyBatch.MOST_KEYS) {
        numberBatch();
      }
    }

    KeySequence build() {
      numberBatch();
      DoubtfulKeys doubtful = new DoubtfulKeys();
      numbers.forEach(doubtful);
      return new KeySequence(
          blocks.toArray(int[][]::new), size, numbers.size(), doubtful.warning());
    }

    private void numberBatch() {
      if (size + batch.size() > MOST_REQUESTS) {
        throw new InputException(
            tr("a trace has at most 1,000,000,000 requests. Replay a part of it."));
      }
      if (size % BLOCK == 0) {
        blocks.add(new int[BLOCK]);
      }
      numbers.number(batch, blocks.get(size / BLOCK), size % BLOCK);
      size += batch.size();
      batch.clear();
    }
  }
}
