package cachescope.sim.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WorkloadTest {
  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "LOOP")
  void aSeedFixesTheSequence(Workload workload) {
    assertThat(workload.generate(60, 8, 1))
        .hasSize(60)
        .isEqualTo(workload.generate(60, 8, 1))
        .isNotEqualTo(workload.generate(60, 8, 2));
  }

  @Test
  void aLoopGoesRoundItsKeys() {
    assertThat(Workload.LOOP.generate(5, 3, 0)).containsExactly("a", "b", "c", "a", "b");
    assertThat(Workload.LOOP.generate(28, 28, 0)).endsWith("z", "aa", "ab");
  }

  @Test
  void threeSkewedKeysShareRequestsSixToThreeToTwo() {
    List<String> keys = Workload.SKEWED.generate(110_000, 3, 1);
    assertThat(Collections.frequency(keys, "a")).isCloseTo(60_000, within(600));
    assertThat(Collections.frequency(keys, "b")).isCloseTo(30_000, within(600));
    assertThat(Collections.frequency(keys, "c")).isCloseTo(20_000, within(600));
  }

  @Test
  void aScansKeysAreAskedForOnce() {
    List<String> keys = Workload.SCAN.generate(18, 3, 1);
    assertThat(keys)
        .containsOnlyOnce("d", "e", "f", "g", "h", "i")
        .containsSequence("d", "e", "f")
        .endsWith("g", "h", "i");
  }

  @Test
  void theFavouriteShiftsTwice() {
    List<String> keys = Workload.SHIFTING.generate(3_000, 9, 1);
    assertThat(Stream.of(0, 1_000, 2_000).map(from -> favourite(keys.subList(from, from + 1_000))))
        .containsExactly("a", "d", "g");
  }

  private static String favourite(List<String> keys) {
    return Collections.max(
        Set.copyOf(keys), Comparator.comparingInt(key -> Collections.frequency(keys, key)));
  }
}
