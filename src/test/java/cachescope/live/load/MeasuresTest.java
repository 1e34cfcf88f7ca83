package cachescope.live.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeasuresTest {
  private static final long SECOND = 1_000_000_000;

  private static Sample second(int end) {
    return new Sample(
        end - 1, end, 10, 0, 9, 1, 1, 0.5, 0, OptionalDouble.of(1), OptionalDouble.of(2));
  }

  @Test
  void percentilesAreWithinTwoPercentOfThoseFromSorting() {
    Random random = new Random(1);
    for (int size : List.of(1, 2, 99, 100, 101, 5_000)) {
      long[] nanos =
          random.doubles(size, 5, 23).mapToLong(power -> (long) Math.exp(power)).sorted().toArray();
      Latencies latencies = new Latencies();
      Arrays.stream(nanos).forEach(latencies::add);
      for (int percent : List.of(50, 99)) {
        assertThat(latencies.percentileMillis(percent).orElseThrow())
            .isCloseTo(nanos[(size * percent + 99) / 100 - 1] / 1e6, withinPercentage(2));
      }
    }
  }

  @Test
  void aStatementThatSpansTwoSamplesLoadsBoth() {
    AtomicLong clock = new AtomicLong();
    Meter meter = new Meter(clock::get, 2);
    meter.queued();
    clock.set(SECOND / 2);
    meter.admitted();
    clock.set(SECOND);
    Sample first = meter.sample();
    clock.set(2 * SECOND);
    meter.answered();
    Sample next = meter.sample();

    assertThat(first)
        .extracting(Sample::busy, Sample::waiting, Sample::statements)
        .containsExactly(0.25, 0.5, 0L);
    assertThat(next)
        .extracting(Sample::busy, Sample::waiting, Sample::statements)
        .containsExactly(0.5, 0.0, 1L);
    assertThat(next.hitRatio()).isEmpty();
    assertThat(next.p99Millis()).isEmpty();
  }

  /** Of three users, the first has 1/3 at skew 0, 6/11 at skew 1, and 36/49 at skew 2. */
  @ParameterizedTest
  @CsvSource({"0, 0.3333", "1, 0.5455", "2, 0.7347"})
  void theFirstUserHasZipfsShare(double skew, double share) {
    Popularity popularity = new Popularity(3, skew);
    Random random = new Random(1);
    int[] picks = IntStream.range(0, 50_000).map(i -> popularity.pick(random)).toArray();
    assertThat(Arrays.stream(picks).distinct()).containsExactlyInAnyOrder(1, 2, 3);
    assertThat(Arrays.stream(picks).filter(user -> user == 1).count() / 50_000.0)
        .isCloseTo(share, within(0.01));
  }

  @Test
  void aRecordingKeepsOneMinuteButCountsAllStaleReads() {
    Recording recording = Recording.of(Rig.DEFAULT, Knobs.DEFAULT);
    for (int end = 1; end <= 1_000; end++) {
      recording = (end % 10 == 0 ? recording.emptied(end - 0.5) : recording).with(second(end));
    }
    assertThat(recording.samples()).hasSize(60).endsWith(second(1_000));
    assertThat(recording.changes()).hasSize(6);
    assertThat(recording.staleReads()).isEqualTo(1_000);
  }

  @Test
  void quickTurnsOfOneKnobAreOneMark() {
    Knobs flat = Knobs.DEFAULT.withSkew(0);
    Recording recording =
        Recording.of(Rig.DEFAULT, Knobs.DEFAULT)
            .turned(1, Knobs.DEFAULT.withSkew(0.5))
            .turned(1.2, flat)
            .turned(1.3, flat.withDelayMillis(20))
            .turned(9, flat.withDelayMillis(20));
    assertThat(recording.changes())
        .extracting(Recording.Change::words)
        .containsExactly("skew 0", "20 ms added delay");
  }

  @Test
  void aModeIsNotChargedWithTheStaleReadsOfTheOneBefore() {
    Recording switched =
        Recording.of(Rig.DEFAULT, Knobs.DEFAULT)
            .with(second(1))
            .turned(1.5, Knobs.DEFAULT.withMode(Mode.THROUGH))
            .with(second(2));
    assertThat(switched.staleReads()).isZero();
    assertThat(switched.with(second(3)).staleReads()).isOne();
  }
}
