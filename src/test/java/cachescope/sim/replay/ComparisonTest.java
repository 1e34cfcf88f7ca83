package cachescope.sim.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.Reference;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ComparisonTest {
  private static final Comparison TWO_RUNS =
      new Comparison(List.of(Contender.named("lru")), List.of(2, 3));
  private static final KeySequence LONG_LOOP = KeySequence.of(Workload.LOOP.generate(50_000, 3, 0));

  static Stream<Arguments> referenceRows() throws IOException {
    return Reference.rows("reference/eviction.tsv").stream()
        .map(row -> Arguments.of(row.toArray()));
  }

  @ParameterizedTest(name = "{1} on {0} at {2}")
  @MethodSource("referenceRows")
  void missesAreLibCacheSims(String trace, String policy, int capacity, int requests, int misses) {
    KeySequence keys =
        TraceFile.read(
            Reference.file("reference/traces/" + trace + ".txt"),
            Optional.empty(),
            Progress.IGNORED);
    Contender contender = Contender.named(policy);
    assertThat(new Comparison(List.of(contender), List.of(capacity)).run(keys, Progress.IGNORED))
        .containsExactly(new Score(contender, capacity, requests, misses));
  }

  @Test
  void fifoShowsBeladysAnomaly() {
    KeySequence keys = KeySequence.of(List.of("123412512345".split("")));
    assertThat(
            new Comparison(List.of(Contender.named("fifo")), List.of(3, 4))
                .run(keys, Progress.IGNORED))
        .extracting(Score::misses)
        .containsExactly(9, 10);
  }

  @Test
  void caffeineMissesEachKeyOnceWhenAllFitAndNeverBeatsThatWhenTheyDoNot() {
    List<Score> scores =
        new Comparison(List.of(Contender.named("caffeine")), List.of(3, 1))
            .run(LONG_LOOP, Progress.IGNORED);
    assertThat(scores.get(0).misses()).isEqualTo(3);
    assertThat(scores.get(1).missRatio()).isGreaterThan(0.66);
  }

  @Test
  void progressRisesFromZeroToOne() {
    List<Double> fractions = new ArrayList<>();
    TWO_RUNS.run(LONG_LOOP, fractions::add);
    assertThat(fractions)
        .isSorted()
        .startsWith(0.0)
        .contains(0.5)
        .endsWith(1.0)
        .hasSizeGreaterThan(4);
  }

  @Test
  void cancellingStopsInTheMiddleOfARun() {
    CancelOnceStarted progress = new CancelOnceStarted();
    assertThatThrownBy(() -> TWO_RUNS.run(LONG_LOOP, progress))
        .isInstanceOf(CancellationException.class);
    assertThat(progress.reached).isLessThan(0.5);
  }
}
