package cachescope.sim.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.system.model.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TraceFileTest {
  @TempDir Path folder;

  private Path file(String name, byte[] bytes) throws IOException {
    return Files.write(folder.resolve(name), bytes);
  }

  private List<Integer> keyList(byte[] bytes) throws IOException {
    return TraceFile.read(file("log.txt", bytes), Optional.empty(), Progress.IGNORED).ids();
  }

  private List<Integer> keyColumn(String text) throws IOException {
    return TraceFile.read(
            file("log.csv", text.getBytes(UTF_8)), Optional.of("key"), Progress.IGNORED)
        .ids();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a\nb\na\n",
        "\uFEFFa\r\nb\r\na",
        "a\rb\ra\r",
        "\n a \n\n\t\nb\na\n\n",
        "7\n007\n7\n",
        "a\nA\na\n",
        "用户\n用戶\n用户\n",
        "\"a b\"\n\"c\"\n\"a b\"\n",
        "```text\na\n`\na\n```\n",
        "a\u00a0\n\u3000\nb\n\uFEFFa\n"
      })
  void aKeyListIsReadHoweverItWasSaved(String text) throws IOException {
    assertThat(keyList(text.getBytes(UTF_8))).containsExactly(0, 1, 0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "time,key\n1,a\n2,b\n3,a\n",
        "\uFEFFKEY;Time\r\na;1,5\r\nb;2,5\r\na;3,5\r\n",
        "time\tKey\n\ta\n2\tb\n3\ta\n",
        "\"time\";\"key\"\n1;\"x;\"\"y\"\"\"\n\"2\n2\";b\n3;\"x;\"\"y\"\"\"\n",
        "Requests in May,,\n\ntime, key ,size\n1, a,9\n,,\n\n2,b,9\n3,a ,9\n",
        "Key\ntime,key\n1,a\n2,b\n3,a\n",
        "sep=;\ntime;key\n1;a\n2;b\n3;a\n",
        "time,key\n1,a\ntime,key\n2,b\n3,a\n",
        "key\nkey\nb\nkey\n",
        "Key,key\n1,a\n2,b\n3,a\n",
        "```csv\nkey,time\na,1\nb,2\na,3\n```\n",
        "```\ntime,key\n1,a\n2,b\n3,a\n```\n",
        "time,key\u00a0\n1,a\u00a0\n2,b\n3,\u3000a\n",
        "\uFEFFtime,key\n1,a\n\uFEFFtime,key\n2,b\n3,a\n",
        "key,size\ntotal,1\nb,2\ntotal,3\n"
      })
  void aCsvIsReadHoweverItWasSaved(String text) throws IOException {
    assertThat(keyColumn(text)).containsExactly(0, 1, 0);
  }

  static Stream<Arguments> badTables() {
    return Stream.of(
        Arguments.of("", ":1: this file has no keys"),
        Arguments.of("time,key\n\n", ":1: this file has no keys"),
        Arguments.of(
            "May\ntime;url\n1;a\n2;b\n",
            ":2: there is no column \"key\". Use one of: \"time\", \"url\"."),
        Arguments.of("key,size\na,1\nb,2\nTotal,3\n,\n", ":4: this last row looks like a total"),
        Arguments.of("key,key\na,b\n", ":1: 2 columns are named \"key\""),
        Arguments.of("time,key\n\"1\n1\",a\n\n2,\n", ":5: this row has nothing under \"key\""),
        Arguments.of("time,key\n1,a\n2,5,b\n", ":3: this row has 3 cells and the header 2"),
        Arguments.of("time,key\n1,a\n2,\"b\n3,c\n", ":3: a quote in this row is not closed"));
  }

  @ParameterizedTest
  @MethodSource("badTables")
  void aBadTableIsRefusedAtItsLine(String text, String message) {
    assertThatThrownBy(() -> keyColumn(text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("log.csv" + message);
  }

  @Test
  void otherEncodingsAreRefusedAtTheirFirstBadLine() {
    assertThatThrownBy(() -> keyList("a\nb\n".getBytes(UTF_16)))
        .hasMessageContaining("log.txt:1: this is not UTF-8");
    assertThatThrownBy(() -> keyList(new byte[100]))
        .hasMessageContaining("log.txt:1: this is not UTF-8");
    assertThatThrownBy(() -> keyList(("abc\r\n".repeat(90_000) + "café\n").getBytes(ISO_8859_1)))
        .hasMessageContaining("log.txt:90001: this is not UTF-8");
  }

  @Test
  void aTableWithoutAChosenColumnIsNotTakenForAKeyList() throws IOException {
    Path table = file("log.csv", "time,key\n1,a\n".getBytes(UTF_8));
    assertThatThrownBy(() -> TraceFile.read(table, Optional.empty(), Progress.IGNORED))
        .hasMessageEndingWith("--column: \"time\", \"key\".");
  }

  @Test
  @SuppressWarnings("deprecation")
  void theColumnsAreThoseOfTheHeader() throws IOException {
    assertThat(TraceFile.columns(file("log.csv", "May\ntime,key\n1,a\n".getBytes(UTF_8))))
        .containsExactly("time", "key");
  }

  @Test
  void manyKeysAndVeryLongOnesAreToldApart() throws IOException {
    String many = IntStream.range(0, 50_000).mapToObj(key -> key + "\n").collect(joining());
    String longKey = "x".repeat(300_000);
    List<Integer> ids =
        keyList((many + longKey + "1\n" + longKey + "2\n" + many + longKey + "1").getBytes(UTF_8));
    assertThat(ids)
        .isEqualTo(
            IntStream.concat(IntStream.range(0, 50_002), IntStream.range(0, 50_001))
                .boxed()
                .toList());
  }

  /**
   * A Thue-Morse word and its complement have the same polynomial hash, whatever the multiplier.
   */
  @Test
  void keysWithTheSameHashAreToldApart() {
    String word =
        IntStream.range(0, 1024)
            .mapToObj(i -> Integer.bitCount(i) % 2 == 0 ? "a" : "b")
            .collect(joining());
    String complement =
        IntStream.range(0, 1024)
            .mapToObj(i -> Integer.bitCount(i) % 2 == 0 ? "b" : "a")
            .collect(joining());
    assertThat(KeySequence.of(List.of(word, complement, word)).ids()).containsExactly(0, 1, 0);
  }

  @Test
  void readingCanBeCancelled() throws IOException {
    Path log = file("log.txt", "key\n".repeat(100_000).getBytes(UTF_8));
    assertThatThrownBy(() -> TraceFile.read(log, Optional.empty(), new CancelOnceStarted()))
        .isInstanceOf(CancellationException.class);
  }
}
