package cachescope.sim.lanes;

import cachescope.sim.replay.Workload;
import cachescope.system.model.InputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The keys that are asked for, in order.
 *
 * @param source where they came from, in a few words
 */
public record Sequence(String source, List<String> keys) {
  public static final int MOST_REQUESTS = 100_000;

  /** Each added request makes a new copy, so that is for sequences that a person could follow. */
  public static final int MOST_TO_ADD_TO = 1_000;

  public static final Sequence NONE = typed(List.of());

  public Sequence {
    keys = List.copyOf(keys);
    if (keys.size() > MOST_REQUESTS) {
      throw new InputException(
          "a sequence has at most 100,000 requests. Use \"cachescope evict\" for a longer one.");
    }
  }

  public static Sequence typed(List<String> keys) {
    return new Sequence("typed sequence", keys);
  }

  public static Sequence generated(Workload workload, int requests, int keys, long seed) {
    Map<String, String> shared = new HashMap<>();
    return new Sequence(
        workload.word()
            + ", "
            + keys
            + (keys == 1 ? " key" : " keys")
            + (workload == Workload.LOOP ? "" : ", seed " + seed),
        workload.generate(requests, keys, seed).stream()
            .map(key -> shared.computeIfAbsent(key, Function.identity()))
            .toList());
  }

  public int size() {
    return keys.size();
  }

  Sequence with(int index, String key) {
    if (size() >= MOST_TO_ADD_TO) {
      throw new InputException(
          "\"ask\" adds to a sequence of under 1,000 requests. Start a shorter one.");
    }
    List<String> longer = new ArrayList<>(keys);
    longer.add(index, key);
    return typed(longer);
  }
}
