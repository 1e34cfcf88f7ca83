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
import org.junit.jupiter.params.provider.ValueSource;

class RingAndEstimateTest {
  @TempDir Path folder;
  private final Terminal terminal = new Terminal();

  private int run(String line, String... more) {
    return terminal.runAll(List.of(line.split(" ")), more);
  }

  private int ring(String options, String file, String keys) throws IOException {
    return run(
        "ring " + options + " --keys", Files.writeString(folder.resolve(file), keys).toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"1\n2\n3\n4\n", "\uFEFF1\r\n\r\n 2 \r\n3\r\n4", "1\r2\r3\r4\r"})
  void jsonNamesEachKeysNodeAfterTheNewOneJoins(String keys) throws IOException {
    assertThat(ring("--scheme Modulo --nodes A,\"B --add C --json", "keys.txt", keys)).isZero();
    assertThat(terminal.out())
        .isEqualToIgnoringWhitespace(
            """
            {"owners": ["\\"B", "C", "A", "\\"B"], "moved": 3, "load": {"A": 1, "\\"B": 2, "C": 1}}
            """);
  }

  @Test
  void peopleGetTheKeysTheLoadAndTheShareThatMoved() throws IOException {
    ring("--scheme modulo --nodes A,B --add C", "keys.csv", "1\n2\n3\n4\n");
    assertThat(terminal.out())
        .contains("2 → C (was A)", "Adding C moves 3 of 4 keys (75%).")
        .containsPattern("B +2 +50%");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--scheme ketema --nodes A|k.txt|1|:1: unknown scheme \"ketema\". Did you mean \"ketama\"?",
        "--scheme jump --nodes A,A|k.txt|1|already a shard called",
        "--scheme jump --nodes A,,B|k.txt|1|name is empty",
        "--scheme jump --nodes A --add A|k.txt|1|already a shard called",
        "--scheme jump --nodes A --add B,C|k.txt|1|takes one node",
        "--scheme jump --nodes A --points 3|k.txt|1|only the hashed scheme",
        "--scheme hashed --nodes A --points 1001|k.txt|1|from 1 to 1,000",
        "--scheme jump --nodes A|k.txt|' '|has no keys",
        "--scheme jump --nodes A|k.txt|1;\uFFFD|k.txt:2: this is not UTF-8",
        "--scheme jump --nodes A|k.csv|id,name;1,Ada|this is a table"
      })
  void badInputIsRefusedWithItsCause(String options, String file, String keys, String message)
      throws IOException {
    assertThat(ring(options, file, keys.replace(';', '\n'))).isEqualTo(2);
    assertThat(terminal.err()).contains(message);
    assertThat(terminal.out()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"100000000", "100,000,000", "100_000_000", "1e8", "1.0E8", "100M", "0.1b", "1亿"})
  void anEstimateIsUnroundedHoweverItsUsersAreWritten(String users) {
    assertThat(run("estimate --reads 100 --writes 0.1 --peak 3 --json --dau", users)).isZero();
    assertThat(terminal.out())
        .isEqualToIgnoringWhitespace(
            "{\"readQps\": %s, \"writeQps\": %s, \"peakReadQps\": %s, \"peakWriteQps\": %s}"
                .formatted(1e10 / 86_400, 1e7 / 86_400, 3e10 / 86_400, 3e7 / 86_400));
  }

  @Test
  void peopleGetTheArithmeticAndTheMachines() {
    run("estimate --dau 100M --reads 100 --writes 0.1 --peak 3");
    assertThat(terminal.out())
        .contains("100,000,000 users × 100 ÷ 86,400 s = 115,741 a second, × 3 = 347,222 at peak")
        .contains("Rule of thumb")
        .containsPattern("SQL database.* 1 +348");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-1", "NaN", "Infinity", "0,1", "0,100", "1e99", "lots", ""})
  void whatIsNotAPlausibleNumberIsRefused(String writes) {
    assertThat(run("estimate --dau 1 --reads 1 --peak 1", "--writes=" + writes)).isEqualTo(2);
    assertThat(terminal.err()).startsWith("--writes: the writes per user and day must be a number");
  }
}
