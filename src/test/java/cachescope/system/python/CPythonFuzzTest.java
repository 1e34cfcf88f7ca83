package cachescope.system.python;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Fuzz;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever is accepted means what it means in CPython. */
class CPythonFuzzTest {
  @TempDir Path folder;
  private final List<String> programs = new ArrayList<>();
  private final List<String> ours = new ArrayList<>();
  private int tried;

  @Test
  void randomProgramsMakeTheSameCallsAndGiveTheSameValues() throws Exception {
    Fuzz.run(600, RandomPrograms::next, this::runIfAccepted);
    assertThat(programs).hasSizeGreaterThan(tried * 3 / 4);
    assertThat(ours.stream().filter(outcome -> outcome.endsWith("fault")).count())
        .isBetween(tried / 20L, tried / 2L);
    compare();
  }

  @Test
  void soDoProgramsWithSlipsInThem() throws Exception {
    List<ConformanceTest.Case> cases = ConformanceTest.cases();
    Fuzz.run(
        3000,
        random -> Fuzz.mutated(random, Fuzz.any(random, cases).code(), ParserFuzzTest.JUNK),
        code -> {
          // These are forgiven on purpose, or cannot be written to a file.
          if (code.startsWith("def")
              && UTF_8.newEncoder().canEncode(code)
              && code.chars().noneMatch(c -> "\0\u00a0\u3000".indexOf(c) >= 0)) {
            runIfAccepted(code);
          }
        });
    assertThat(programs).hasSizeGreaterThan(tried / 20);
    compare();
  }

  private void runIfAccepted(String code) {
    tried++;
    Program program;
    try {
      program = Program.EMPTY.with(code, 1);
      ScriptedHost.checkNames(program);
    } catch (Refusal refused) {
      return;
    }
    if (!program.definitions().stream().allMatch(CPython::hasOperationsOf)) {
      return;
    }
    CPython.ourOutcome(program)
        .ifPresent(
            outcome -> {
              programs.add(code);
              ours.add(outcome);
            });
  }

  private void compare() throws Exception {
    List<String> theirs = CPython.outcomes(programs, folder);
    assertThat(theirs).hasSameSizeAs(ours);
    assertThat(
            IntStream.range(0, ours.size())
                .filter(i -> !ours.get(i).equals(theirs.get(i)))
                .mapToObj(
                    i ->
                        programs.get(i)
                            + "\nours:    "
                            + ours.get(i)
                            + "\nCPython: "
                            + theirs.get(i)
                            + "\n\n")
                .sorted(Comparator.comparingInt(String::length))
                .limit(5))
        .isEmpty();
  }
}
