package cachescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadCommandTest {
  private final Terminal terminal = new Terminal();

  private int load(String options) {
    return terminal.runAll(List.of("load"), options.split(" "));
  }

  @Test
  void jsonShowsTheDatabaseIdleUntilTheCacheIsEmptied() {
    assertThat(
            load(
                "--seconds 2 --empty-at 1 --users 100 --reads 100 --mode THROUGH --db hsqldb"
                    + " --json"))
        .isZero();
    assertThat(terminal.out())
        .startsWith("{\"mode\":\"through\",\"db\":\"hsqldb\"")
        .containsPattern("\"second\":1,\"emptied\":false,[^}]*\"statements\":0,")
        .containsPattern("\"second\":2,\"emptied\":true,[^}]*\"statements\":[1-9]")
        .endsWith("\"staleReads\":0}]}" + System.lineSeparator());
  }

  @Test
  void peopleGetTheMethodAndALineASecond() {
    assertThat(load("--seconds 1 --mode none --users 100")).isZero();
    List<String> lines = terminal.out().lines().toList();
    assertThat(lines).hasSize(4);
    assertThat(lines.get(0)).isEqualTo("No cache: 99% reads, skew 1, 10 ms added delay.");
    assertThat(lines.get(1)).startsWith("Closed loop: 32 threads");
    assertThat(lines.get(3)).matches(" +1 +[\\d,]+ +0\\.0% .* 0");
  }

  @Test
  void aLessonsOwnStrategyAndDefsRun(@TempDir Path folder) throws IOException {
    Path lesson =
        Files.writeString(
            folder.resolve("own.md"),
            """
            # Own

            ```run
            define strategy forgetful
              write:
                db.begin
                db.write
                db.commit
            end
            ```

            ```python run
            def name(id):
                return db.one("SELECT name FROM users WHERE id = ?", id)
            ```
            """);
    List<String> start =
        List.of("load", "--lesson", lesson.toString(), "--seconds", "1", "--users", "50", "--json");
    assertThat(terminal.runAll(start, "--strategy", "forgetful", "--reads", "80", "--skew", "3"))
        .isZero();
    assertThat(terminal.out())
        .contains("\"strategy\":\"forgetful\"")
        .containsPattern("\"staleReads\":[1-9]");
    assertThat(terminal.runAll(start, "--read-with", "name")).isZero();
    assertThat(terminal.out())
        .contains("\"readWith\":\"name\"", "\"writes\":0,\"hits\":0,", "\"staleReads\":null");
    assertThat(terminal.runAll(start, "--ttl", "1")).isEqualTo(2);
    assertThat(terminal.err()).contains("Name the one that reads with --read-with");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --mode asid                        | Did you mean "aside"?
          --mode memcached                   | Name them with --memcached
          --memcached nonsense               | is not a memcached address
          --memcached nonsense --mode aside  | --memcached has no effect in the mode aside
          --mode none --capacity 5           | --capacity has no effect in the mode none
          --mode none --empty-at 1           | --empty-at has no effect in the mode none
          --empty-at 3,20                    | --empty-at 20 is outside the run. Use 0 to 19
          --seconds 0                        | Use 1 or more
          --reads 101                        | the percentage of reads cannot be 101. Use 0 to 100.
          --skew NaN                         | the skew cannot be NaN
          --delay -1                         | the added delay in ms cannot be -1
          --users 10                         | with 32 threads, the number of users cannot be 10
          --strategy write-behind            | write-behind uses cache.setDirty, which a live load cannot run
          --strategy x --mode through        | --strategy has no effect in the mode through
          --spread 10                        | --spread has no effect without --ttl
          --ttl 5 --spread 101               | the spread in percent cannot be 101
          --read-with f                      | --read-with has no effect without --lesson
          --threads 0                        | the number of threads cannot be 0
          --capacity lots                    | is not an int
          """)
  void badInputIsRefusedWithItsCause(String options, String message) {
    assertThat(load(options)).isEqualTo(2);
    assertThat(terminal.err()).contains(message).doesNotContain("Exception");
    assertThat(terminal.out()).isEmpty();
  }
}
