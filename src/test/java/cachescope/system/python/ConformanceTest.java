package cachescope.system.python;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Small programs with their outcomes beside them, in {@code python/conformance.txt}. */
class ConformanceTest {
  record Case(String claim, String code, String outcome) {
    @Override
    public String toString() {
      return claim;
    }
  }

  static List<Case> cases() throws IOException {
    String text = Files.readString(Path.of("src/test/resources/python/conformance.txt"));
    return Stream.of(text.replace("\r\n", "\n").split("\n\n"))
        .map(block -> block.split("\n=> "))
        .map(
            parts ->
                new Case(
                    parts[0].lines().findFirst().orElseThrow(),
                    "def f():\n" + parts[0].indent(4),
                    parts[1].strip()))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("cases")
  void aProgramGivesTheOutcomeBesideIt(Case example) {
    assertThat(CPython.ourOutcome(Program.EMPTY.with(example.code(), 1)))
        .contains(example.outcome());
  }

  @Test
  void thoseAreTheOutcomesOfCPython(@TempDir Path folder) throws Exception {
    assertThat(CPython.outcomes(cases().stream().map(Case::code).toList(), folder))
        .containsExactlyElementsOf(cases().stream().map(Case::outcome).toList());
  }
}
