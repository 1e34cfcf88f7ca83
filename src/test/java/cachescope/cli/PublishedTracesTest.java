package cachescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Reference;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PublishedTracesTest {
  @TempDir Path folder;
  private final Terminal terminal = new Terminal();

  private int evict(Path trace, String options) {
    return terminal.runAll(List.of("evict", trace), ("--policy lru --json " + options).split(" "));
  }

  @ParameterizedTest
  @CsvSource({"no-header, 10, 2, 2", "spaces.txt, 2, 2, 2", "one-line.txt, 3, all, 3"})
  void aFileThatIsNoKeyListNamesTheFlagThatReadsIt(
      String name, int capacity, String field, int misses) {
    Path trace = Reference.file("faults/" + name);
    assertThat(evict(trace, "--capacity " + capacity)).isEqualTo(2);
    assertThat(terminal.err()).contains(name + ":1: ", "--field");
    assertThat(terminal.out()).isEmpty();

    assertThat(evict(trace, "--capacity " + capacity + " --field " + field)).isZero();
    assertThat(terminal.out()).contains("\"requests\":6,\"misses\":" + misses + ",");
  }

  @Test
  void aRowOfDataIsNotTakenForTheHeader() throws IOException {
    Path trace = Files.copy(Reference.file("faults/no-header"), folder.resolve("log.csv"));
    assertThat(evict(trace, "--capacity 10 --column 1")).isEqualTo(2);
    assertThat(terminal.err()).contains("looks like data", "--field");
  }

  @ParameterizedTest
  @ValueSource(strings = {"brackets.md", "class-policies.md"})
  void theLessonsOfAPastedListAndOfACoursesPoliciesHold(String name) {
    assertThat(terminal.runAll(List.of("check", Reference.file("faults/" + name)))).isZero();
  }

  @Test
  void aTraceInWhichNoKeyComesTwiceGetsAWarning() throws IOException {
    Path trace = Files.writeString(folder.resolve("log"), "1|a\n2|b\n3|a\n");
    assertThat(evict(trace, "--capacity 9")).isZero();
    assertThat(terminal.err()).contains("no key comes twice", "--field");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3.0          | reformatted number
          1.23457E+11  | reformatted number
          1,200        | reformatted number
          1 200        | reformatted number
          ３           | reformatted number
          NaN          | missing value
          '#DIV/0!'    | missing value
          cafe\u0301   | NFC
          10.200.1.100 |
          10.200.100.100 |
          1e10         |
          2.5          |
          café         |
          """)
  void aKeyThatLooksRespelledCountsAsWrittenWithAWarning(String key, String warning)
      throws IOException {
    Path keys = Files.writeString(folder.resolve("keys"), "3\n3\n3\n3\n" + key + "\n3\n");
    assertThat(evict(keys, "--capacity 9")).isZero();
    assertThat(terminal.out()).contains("\"misses\":2,");
    String ofEvict = terminal.err();

    Terminal ring = new Terminal();
    assertThat(ring.runAll(List.of("ring", "--scheme=jump", "--nodes=A", "--keys", keys))).isZero();
    assertThat(ring.err()).isEqualTo(ofEvict);
    if (warning == null) {
      assertThat(ofEvict).isEmpty();
    } else {
      assertThat(ofEvict).startsWith(keys + ":1: the key").contains(warning);
    }
  }

  @Test
  void aSpreadsheetsEmptyCellSetsOffATitleAndIsNoKey() throws IOException {
    Path keys = Files.writeString(folder.resolve("keys.csv"), "May report\n\"\"\na\nb\na\n");
    assertThat(evict(keys, "--capacity 9")).isEqualTo(2);
    assertThat(terminal.err()).contains("--skip 1");

    assertThat(evict(keys, "--capacity 9 --skip 1")).isZero();
    assertThat(terminal.out()).contains("\"requests\":3,\"misses\":2,");
  }

  @ParameterizedTest
  @CsvSource({
    "--field 0, \"0\" is not a field",
    "--field 1 --column key, Give one",
    "--encoding klingon, unknown encoding \"klingon\"",
    "--skip=-1, 0 or more"
  })
  void aBadOptionIsNamed(String options, String message) throws IOException {
    Path trace = Files.writeString(folder.resolve("log"), "a\n");
    assertThat(evict(trace, "--capacity 1 " + options)).isEqualTo(2);
    assertThat(terminal.err()).startsWith(trace + ":1: ").contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[1, 2, 3]|--field all",
        "甲 1/乙 2/丙 3|--field 2",
        "姓名,学号/甲,1/乙,2/丙,3|--column 学号",
        "id/1/2/3|--skip 1"
      })
  void theRingReadsKeysAsEvictDoes(String text, String options) throws IOException {
    Path keys =
        Files.writeString(folder.resolve("keys"), text.replace('/', '\n'), Charset.forName("GBK"));
    List<Object> ring =
        List.of(
            "ring", "--scheme=modulo", "--nodes=A,B", "--json", "--encoding=gbk", "--keys", keys);
    assertThat(terminal.runAll(ring)).isEqualTo(2);
    assertThat(terminal.err()).contains(options.split(" ")[0]);

    assertThat(terminal.runAll(ring, options.split(" "))).isZero();
    assertThat(terminal.out()).contains("\"owners\":[\"B\",\"A\",\"B\"]");
  }
}
