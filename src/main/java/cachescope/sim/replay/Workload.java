package cachescope.sim.replay;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.InputException;
import cachescope.system.model.Named;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Made-up sequences, each of which suits some policies and defeats others. */
public enum Workload implements Named {
  /** Zipf's law: the key of rank r is asked for in proportion to 1/r. */
  SKEWED,
  /** Skewed requests, broken by runs of keys that are each asked for once, as by a backup. */
  SCAN,
  /** Every key in turn, again and again: LRU's worst case. */
  LOOP,
  /** Skewed, but the favourites change twice, which LFU is slow to notice. */
  SHIFTING;

  private static final int PHASES = 3;
  private static final int LETTERS = 26;

  /** Keys named a to z, then aa, ab and so on. The same arguments always give the same keys. */
  public List<String> generate(int requests, int keys, long seed) {
    return ranks(requests, keys, seed).mapToObj(Workload::keyName).toList();
  }

  /** The same sequence as numbers from 0. Those of a scan's runs start at {@code keys}. */
  public IntStream ranks(int requests, int keys, long seed) {
    if (requests < 1 || keys < 1) {
      throw new InputException(tr("a sequence needs at least 1 request and 1 key."));
    }
    Zipf zipf = new Zipf(keys, seed);
    IntUnaryOperator rankAt =
        switch (this) {
          case SKEWED -> index -> zipf.next();
          case SCAN ->
              index ->
                  index / keys % PHASES == PHASES - 1
                      ? keys + index / keys / PHASES * keys + index % keys
                      : zipf.next();
          case LOOP -> index -> index % keys;
          case SHIFTING -> index -> (zipf.next() + shift(index, requests, keys)) % keys;
        };
    return IntStream.range(0, requests).map(rankAt);
  }

  public String title() {
    return switch (this) {
      case SKEWED -> tr("skewed");
      case SCAN -> tr("scan");
      case LOOP -> tr("loop");
      case SHIFTING -> tr("shifting");
    };
  }

  private static int shift(int index, int requests, int keys) {
    int phase = (int) ((long) index * PHASES / requests);
    return phase * Math.max(1, keys / PHASES);
  }

  private static String keyName(int rank) {
    return (rank < LETTERS ? "" : keyName(rank / LETTERS - 1)) + (char) ('a' + rank % LETTERS);
  }

  private static final class Zipf {
    private final double[] cumulative;

    /** Its algorithm is fixed by its specification, so a seed means the same on every Java. */
    private final Random random;

    Zipf(int keys, long seed) {
      random = new Random(seed);
      cumulative = new double[keys];
      double sum = 0;
      for (int rank = 0; rank < keys; rank++) {
        sum += 1.0 / (rank + 1);
        cumulative[rank] = sum;
      }
    }

    int next() {
      int found =
          Arrays.binarySearch(cumulative, random.nextDouble() * cumulative[cumulative.length - 1]);
      return found >= 0 ? found : -found - 1;
    }
  }
}
