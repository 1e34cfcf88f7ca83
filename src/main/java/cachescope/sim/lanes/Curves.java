package cachescope.sim.lanes;

import cachescope.sim.replay.Comparison;
import cachescope.sim.replay.Contender;
import cachescope.sim.replay.KeySequence;
import cachescope.sim.replay.Progress;
import cachescope.sim.replay.Score;
import cachescope.sim.trace.Exhibit;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The misses of policies against capacities on one whole sequence.
 *
 * @param source what the sequence is called
 */
public record Curves(String source, int requests, int distinctKeys, List<Score> scores)
    implements Exhibit {
  private static final int USUAL_CAPACITIES = 6;

  public static Curves of(
      String source, KeySequence sequence, Comparison comparison, Progress progress) {
    return new Curves(
        source, sequence.size(), sequence.distinctKeys(), comparison.run(sequence, progress));
  }

  /** A few round sizes, short of those that hold so much that all policies do alike. */
  public static List<Integer> usualCapacities(int distinctKeys) {
    int bound = distinctKeys > 100 ? distinctKeys / 2 + 1 : distinctKeys;
    List<Integer> sizes =
        distinctKeys <= USUAL_CAPACITIES + 1
            ? IntStream.rangeClosed(1, Math.max(1, distinctKeys)).boxed().toList()
            : LongStream.iterate(1, power -> power < distinctKeys, power -> power * 10)
                .flatMap(power -> LongStream.of(power, 2 * power, 5 * power))
                .filter(size -> size < bound)
                .mapToObj(Math::toIntExact)
                .toList();
    return sizes.subList(Math.max(0, sizes.size() - USUAL_CAPACITIES), sizes.size());
  }

  public List<Contender> contenders() {
    return scores.stream().map(Score::contender).distinct().toList();
  }

  /** Smallest first. */
  public List<Integer> capacities() {
    return scores.stream().map(Score::capacity).distinct().sorted().toList();
  }

  public Optional<Score> score(Contender contender, int capacity) {
    return scores.stream()
        .filter(score -> score.contender().equals(contender) && score.capacity() == capacity)
        .findFirst();
  }
}
