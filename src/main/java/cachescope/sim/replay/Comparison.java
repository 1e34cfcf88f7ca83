package cachescope.sim.replay;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;

/** Policies against capacities: every pair is run on the same sequence. */
public record Comparison(List<Contender> contenders, List<Integer> capacities) {
  private static final int REQUESTS_PER_CHECKPOINT = 1 << 14;

  public Comparison {
    contenders = List.copyOf(contenders);
    capacities = List.copyOf(capacities);
    if (contenders.isEmpty() || capacities.isEmpty()) {
      throw new InputException(tr("there is nothing to compare. Give a policy and a capacity."));
    }
    for (int capacity : capacities) {
      if (capacity < 1) {
        throw new InputException(tr("a capacity of {0} holds nothing. Use 1 or more.", capacity));
      }
    }
  }

  /** The first policy's score at each capacity, then the second's, and so on. */
  public List<Score> run(KeySequence sequence, Progress progress) {
    List<Integer> keys = sequence.ids();
    double runs = (double) contenders.size() * capacities.size();
    List<Score> scores = new ArrayList<>();
    for (Contender contender : contenders) {
      for (int capacity : capacities) {
        int misses =
            misses(
                contender.cacheForNumbers(capacity, keys),
                sequence,
                share -> progress.checkpoint((scores.size() + share) / runs));
        scores.add(new Score(contender, capacity, keys.size(), misses));
      }
    }
    progress.advanced(1);
    return List.copyOf(scores);
  }

  private static int misses(Predicate<Integer> cache, KeySequence keys, DoubleConsumer checkpoint) {
    int misses = 0;
    for (int i = 0; i < keys.size(); i++) {
      if (i % REQUESTS_PER_CHECKPOINT == 0) {
        checkpoint.accept((double) i / keys.size());
      }
      if (!cache.test(keys.id(i))) {
        misses++;
      }
    }
    return misses;
  }
}
