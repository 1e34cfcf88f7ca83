package cachescope.cli;

import static cachescope.cli.Terminal.execute;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cachescope.cli.Terminal.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code race}, as a grader's script meets it. */
class RaceCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "write-then-delete, cold, 10, 1, 5",
    "delete-write-delete, cold, 20, 3, 6",
    "write-then-delete, warm, 3, 0, null"
  })
  void theJsonIsOneObjectWithTheCounts(
      String strategy, String cache, int schedules, int stale, String shortest) {
    Outcome run =
        race("--strategy " + strategy + " --readers 1 --writers 1 --cache " + cache + " --json");

    assertThat(run.status()).isZero();
    assertThat(run.err()).isEmpty();
    assertThat(run.out().strip())
        .hasLineCount(1)
        .startsWith(
            "{\"schedules\":%d,\"stale\":%d,\"shortest\":%s,\"complete\":true,"
                .formatted(schedules, stale, shortest))
        .endsWith("}");
  }

  @Test
  void aHugeCountIsPrintedInFull() {
    assertThat(race("--strategy write-then-set --readers 25 --writers 0 --cache warm --json").out())
        .startsWith("{\"schedules\":15511210043330985984000000,");
  }

  @Test
  void stoppingEarlyIsSaidInBothForms() {
    String flags = "--strategy write-then-delete-lease --readers 2 --writers 2 --max-states 20";

    assertThat(race(flags + " --json").out()).contains("\"complete\":false");
    assertThat(race(flags).out())
        .contains("Stopped early", "Bounds: 4 requests, no faults", "--max-states")
        .doesNotContain("No schedule");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--strategy write-then-delete",
        "--strategy write-then-delete --readers 2 --property stale-read",
        "--strategy write-then-delete --readers 2 --property logged-out",
        "--strategy write-behind --property lost-write --fault-kinds restart",
        "--strategy lease-and-wait --readers 2 --faults 2"
      })
  void aSavedCounterexamplePassesCheckOnBothEngines(String flags) {
    String file = folder.resolve("bad.md").toString();

    assertThat(race(flags, "--save", file).status()).isZero();
    for (String engine : List.of("h2", "hsqldb")) {
      Outcome check = execute("check", file, "--db", engine);

      assertThat(check.status()).as(check.err()).isZero();
      assertThat(check.out()).contains("1 of 1");
    }
  }

  @Test
  void savingReplacesAFileOnlyByForce() throws IOException {
    Path file = Files.writeString(folder.resolve("mine.md"), "my notes");

    assertThat(race("--strategy write-then-set", "--save", file.toString()).status()).isEqualTo(2);
    assertThat(file).hasContent("my notes");
    assertThat(race("--strategy write-then-set --force", "--save", file.toString()).status())
        .isZero();
    assertThat(file).content(UTF_8).startsWith("# A schedule that ends stale");
  }

  @Test
  void aStrategyFromALessonIsChecked() {
    assertThat(race("--lesson 13 --strategy delete-in-transaction --cache warm").out())
        .contains("2 of 7 schedules end stale.");
  }

  @ParameterizedTest
  @CsvSource({
    "--strategy write-than-delete, write-then-delete",
    "--strategy write-behind --cache hot, warm",
    "--strategy write-behind --readers -1, 0 or more",
    "--strategy write-behind --readers 2147483647, at most 100",
    "--strategy write-behind --faults 10, 0 to 9",
    "--strategy write-behind --fault-kinds crush, crash",
    "--strategy write-behind --max-states 0, Use 1 to"
  })
  void badInputIsRefusedWithAWayOut(String flags, String advice) {
    Outcome run = race(flags);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).hasLineCount(1).contains(advice);
  }

  private static Outcome race(String flags, String... more) {
    return execute(
        Stream.concat(Stream.of(("race " + flags).split(" ")), Stream.of(more))
            .toArray(String[]::new));
  }
}
