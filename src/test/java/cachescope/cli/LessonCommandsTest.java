package cachescope.cli;

import static cachescope.cli.Terminal.execute;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Reference;
import cachescope.cli.Terminal.Outcome;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code run} and {@code check}, as a grader's script meets them. */
class LessonCommandsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"lru.md, h2", "lru.md, hsqldb", "stale-set.md, h2", "stale-set.md, hsqldb"})
  void anExamplePassesAndFailsWhenAnyOneExpectIsMadeWrong(String name, String engine)
      throws IOException {
    Path example = Reference.file("examples/" + name);
    List<String> lines = Files.readAllLines(example, UTF_8);
    int[] expects =
        IntStream.range(0, lines.size()).filter(i -> lines.get(i).startsWith("expect ")).toArray();

    assertThat(execute("check", example.toString(), "--db", engine).status()).isZero();
    assertThat(expects).hasSize(5);
    for (int index : expects) {
      List<String> changed = new ArrayList<>(lines);
      changed.set(index, opposite(lines.get(index)));
      Path file = Files.write(folder.resolve(name), changed, UTF_8);
      Outcome outcome = execute("check", file.toString(), "--db", engine);

      assertThat(outcome.status()).as(changed.get(index)).isOne();
      assertThat(outcome.err()).hasLineCount(1).startsWith(file + ":" + (index + 1) + ": ");
    }
  }

  @Test
  void runPrintsALineAStepAndGoesOnAfterAFailedExpect() throws IOException {
    Outcome outcome =
        execute(
            "run",
            lesson("a.md", "given user 1 张伟\nget-user 1\nexpect hit\nget-user 1").toString());

    assertThat(outcome.status()).isOne();
    assertThat(outcome.out())
        .hasLineCount(4)
        .contains("SELECT name, city FROM users WHERE id = 1", "张伟");
    assertThat(outcome.err()).contains("a.md:6: ", "was a miss");
  }

  @Test
  void checkGoesThroughAFolderAndEndsWithItsWorstStatus() throws IOException {
    lesson("a.md", "nonsense");
    lesson("b.md", "expect hit");
    lesson("c.MD", "expect keys none");
    lesson("d.txt", "nonsense");
    Outcome outcome = execute("check", folder.toString());

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.out().lines().map(line -> line.split(" ")[0]))
        .containsExactly("ERROR", "FAILED", "ok");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          get-usr 1 | unknown command "get-usr" | Did you mean "get-user"?
          use | is not complete | one of: strategy
          use strategy write-than-delete | unknown strategy | Did you mean "write-then-delete"?
          use policy opt | opt | lru
          use capacity 0 | from 1 to 1,000,000 | Write "use capacity N"
          get-user | id is missing | Write "get-user ID"
          get-user Ada | whole number | Write "get-user ID"
          get-user 99999999999999999999 | whole number | Write "get-user ID"
          given user 1 Ada Lovelace | "Lovelace" is one word too many | double quotes
          given user 1 "Ada | quote is never closed | Add "
          given user 1 "" | name is empty | Write "given user ID NAME"
          wait 60 | not a duration | as in 60s
          wait 999999999d | 100 years | Use less
          cache get "a b" | not a cache key | no spaces
          cache get session:@ada | has no cookie | Log in
          start get-user 1 | a name and a colon | Write "start NAME: REQUEST"
          start R: wait 1s | not a request | a line of its own
          step R | no request is named "R" | Start one first
          expect rows user 1 | unknown table | Did you mean "users"?
          """)
  void aBadLineIsReportedWithItsPlaceCauseAndWayOut(String line, String cause, String advice)
      throws IOException {
    assertRefused(lesson("bad.md", "get-user 1\n" + line), 5, cause, advice);
  }

  @Test
  void aPasswordThatBcryptWouldCutShortIsRefused() throws IOException {
    assertRefused(
        lesson("bad.md", "register ada " + "张".repeat(24) + "x"), 4, "72 bytes", "Shorten");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ```run/get-user 1 | is never closed | Add a line with ```
          ```run/get-user 1//## Next//```run/get-user 1/``` | is never closed | Add a line with ```
          ```rnu/expect hit/``` | marked "rnu" | Did you mean "run"?
          '    ```run/    expect hit/    ```' | indented too far | left margin
          ``run/expect hit/`` | not a run block | ```run
          ´´´run/expect hit/´´´ | not a run block | ```run
          ‘’’run/expect hit/‘’’ | not a run block | ```run
          ｀｀｀run/expect hit/｀｀｀ | not a run block | ```run
          \u00a0```run/expect hit/\u00a0``` | not a run block | left margin
          """)
  void aBlockThatWouldNotRunIsReportedAtItsFirstLine(String text, String cause, String advice)
      throws IOException {
    Path file =
        Files.writeString(folder.resolve("bad.md"), "# Title\n\n" + text.replace('/', '\n'));

    assertRefused(file, 3, cause, advice);
  }

  @Test
  void aMissingFileIsReportedWithItsNearestNeighbour() throws IOException {
    lesson("mine.md", "");

    assertRefused(folder.resolve("mien.md"), 1, "no such file", "mine.md");
  }

  @Test
  void anEmptyFileIsRefused() throws IOException {
    assertRefused(
        Files.createFile(folder.resolve("empty.md")), 1, "is empty", "Start it with a title");
  }

  @ParameterizedTest
  @CsvSource({"windows-1252, 3", "GBK, 3", "UTF-16, 1", "UTF-16LE, 1"})
  void anotherEncodingIsReportedAtItsFirstBadLine(String encoding, int line) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("old.md"), "# Title\r\n\r\nAda’s page\r\n", Charset.forName(encoding));

    assertRefused(file, line, "not UTF-8", "Save the file again");
  }

  @Test
  void anUnknownEngineIsAUsageError() {
    assertThat(execute("run", "02", "--db", "hsql"))
        .matches(outcome -> outcome.status() == 2 && outcome.err().contains("\"hsqldb\""));
  }

  private static void assertRefused(Path file, int line, String cause, String advice) {
    for (String command : List.of("run", "check")) {
      Outcome outcome = execute(command, file.toString());

      assertThat(outcome.status()).isEqualTo(2);
      assertThat(outcome.err())
          .hasLineCount(1)
          .startsWith(file + ":" + line + ": ")
          .contains(cause, advice)
          .doesNotContain("Exception");
    }
  }

  private static String opposite(String expect) {
    String[] words = expect.split(" +");
    return "expect "
        + switch (words[1]) {
          case "hit" -> "miss";
          case "miss" -> "hit";
          case "stale" -> "fresh " + words[2];
          case "fresh" -> "stale " + words[2];
          case "keys" -> "keys " + words[3] + " " + words[2];
          default -> words[1] + " Grace";
        };
  }

  /** The commands start at line 4. */
  private Path lesson(String name, String commands) throws IOException {
    return Files.writeString(folder.resolve(name), "# Title\n\n```run\n" + commands + "\n```\n");
  }
}
