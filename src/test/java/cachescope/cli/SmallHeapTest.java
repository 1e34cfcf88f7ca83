package cachescope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import cachescope.lesson.OwnLessons;
import cachescope.system.store.Engine;
import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The limits of {@code docs/limits.md}, met from the command line in a heap of 256 MB. */
class SmallHeapTest {
  private static final String HEAP = "-Xmx256m";

  /** So that the speed of the computer decides nothing. */
  private static final String ENDLESS_TIME = "-Dcachescope.seconds=1000000";

  private static final String ANY_LINE = "[0-9]+";

  @TempDir Path folder;

  /** The pattern of each lesson's refusal, by its file. */
  private final Map<String, String> refusals = new LinkedHashMap<>();

  @Test
  @Tag("long")
  void aLessonPastALimitIsRefusedAtItsLine() throws Exception {
    lesson("a".repeat((8 << 20) + 1), "1", "limit of 8 MB");
    lesson("> ".repeat(5000) + "```run\nget-user 1", "1", "limit of 32 levels");
    lesson("|a".repeat(21) + "|\n" + "|-".repeat(21) + "|", "1", "20 columns and 200 rows");
    lesson("|a|\n|-|\n" + "|b|\n".repeat(201), "1", "20 columns and 200 rows");
    script("crowd 100 R: get-user 1\nstart S: get-user 1", "3", "100 requests are running");
    lesson(
        OwnLessons.python("def f():\n    send(f)\n    send(f)") + "```run\nf()\nfinish *\n```",
        "8",
        "100 requests are running");
    script("crowd 101 R: get-user 1", "2", " to 100,");
    script("use shards " + numbered("S", 65), "2", "64 machines");
    script("ring shards 65", "2", "64");
    script("ring scheme hashed\nring points 1001", "3", "1,000");
    script("ring keys 200000\nring key x", "3", "room for 200,000 keys");
    script("use capacity 1000001", "2", "1,000,000");
    script("cache get " + "k".repeat(251), "2", "250 bytes");
    script("given user 1 " + "n".repeat(201), "2", "limit of 200 characters");
    script("given users 2001", "2", "2,000");
    script("register ada " + "p".repeat(73), "2", "72 bytes");
    script("wait 36501d", "2", "100 years");
    script("generate loop 100001 5", "2", "100,000");
    script("slots 10001", "2", "10,000");
    script("start R: get-user 1\ncheck ends-stale faults 10", "3", " to 9,");
    script("sql SELECT ((((((id)))))) FROM users", "2", "more than 5 deep");
    script("sql SELECT " + "id, ".repeat(250) + "id FROM users", "2", "1000 characters");

    assertRefused(ENDLESS_TIME);
  }

  @Test
  @Tag("long")
  void endlessOrHugeCodeEndsItsRequestWithAnError() throws Exception {
    List<String> bodies =
        List.of(
            "while True: pass",
            "while True: cache.get('k')",
            "while True: x = x + x",
            "while True: x = [x, x]; cache.set('k', x)",
            "while True: db.execute('UPDATE users SET city = ?', x)",
            "f()");
    StringBuilder lesson = new StringBuilder("```run\ngiven users 500\n```\n");
    for (String body : bodies) {
      lesson.append(
          OwnLessons.python(
              "def f():\n    x = 'x'\n    "
                  + body.replace(": ", ":\n        ").replace("; ", "\n        ")));
      lesson.append("```run\nf()\nexpect reply error\n```\n");
    }
    Files.writeString(folder.resolve("endless.md"), lesson);

    ChildJvm child =
        ChildJvm.run(folder, List.of(HEAP, ENDLESS_TIME), Main.class, "check", "endless.md");

    assertThat(child.out()).contains("6 of 6 expectations hold");
    assertThat(child.err().lines())
        .hasSize(6)
        .allMatch(line -> line.contains("warning: f() ends with an error"));
  }

  @Test
  void aPictureIsRefusedBeforeItIsDecoded() throws Exception {
    lesson("\n" + picture("wide", 8193, 1, 100), "2", "8193 × 1");
    lesson(picture("vast", 4001, 4000, 100), "1", "16 million pixels");
    lesson(picture("heavy", 1, 1, (8 << 20) + 1), "1", "8 MB each");
    StringBuilder album = new StringBuilder();
    for (int i = 0; i < 5; i++) {
      album.append(picture("page" + i, 1, 1, 7 << 20));
    }
    lesson(album.toString(), "5", "32 MB a lesson");
    // A GIF of 1 by 1, whose first frame is 65535 by 65535.
    Files.write(
        folder.resolve("frame.gif"),
        HexFormat.of().parseHex("474946383961010001000000002c00000000ffffffff00" + "00".repeat(9)));
    lesson("![](frame.gif)", "1", "65535 × 65535");

    assertRefused(ENDLESS_TIME);
  }

  @Test
  @Tag("long")
  void aHundredThousandStepsRunAndTheLimitOfEventsIsMetBeforeTheHeaps() throws Exception {
    Files.writeString(
        folder.resolve("long.md"),
        "```run\ngiven user 1 Ada\n" + "get-user 1\n".repeat(100_000) + "expect hit\n```");
    script("cache get a\n".repeat(200_001), "200002", "limit of 400000 events");

    assertThat(assertRefused(ENDLESS_TIME, "long.md").out())
        .contains("ok      long.md: 1 of 1 expectations hold");
  }

  @Test
  @Tag("long")
  void partsThatAreEachAllowedAreRefusedWhenTogetherTheyFillTheHeap() throws Exception {
    lesson("a\n\n".repeat(2_700_000), "1", "MB of memory");
    script("ring keys 200000 user:\nring clear\n".repeat(100), ANY_LINE, "200 MB|MB of memory");
    Files.writeString(folder.resolve("deep.md"), "*".repeat(20_000) + "a" + "*".repeat(20_000));

    assertThat(assertRefused(ENDLESS_TIME, "deep.md").out()).contains("ok      deep.md");
  }

  /** With no seconds to spend, any computer runs out of them. */
  @Test
  @Tag("long")
  void commandsThatAreEachAllowedAreRefusedWhenTogetherTheyTakeTooLong() throws Exception {
    script("register ada pw\n" + "login ada pw\n".repeat(50_000), ANY_LINE, "limit of 0 seconds");
    script("sql SELECT * FROM users\n".repeat(50_000), ANY_LINE, "limit of 0 seconds");

    assertRefused("-Dcachescope.seconds=0");
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  @Tag("long")
  void aRunawayQueryIsRefusedWhetherTimeOrMemoryEndsFirst(Engine engine) throws Exception {
    String cause = "stopped after|no answer in|MB of memory";
    String product = " FROM users a, users b, users c, users d, users e ";
    script(
        "given users 300\nsql SELECT COUNT(*)" + product + "WHERE a.id+b.id+c.id+d.id+e.id < 0",
        "3",
        cause);
    script(
        "given users 300\nsql SELECT COUNT(*)" + product + "GROUP BY a.id, b.id, c.id, d.id, e.id",
        "3",
        cause);

    assertRefused(ENDLESS_TIME, "--db", engine.word());
  }

  @ParameterizedTest
  @ValueSource(strings = {"evict --policy lru --capacity 1", "ring --scheme jump --nodes A --keys"})
  @Tag("long")
  void aKeyListThatDoesNotFitIsRefusedByName(String command) throws Exception {
    try (Writer keys = Files.newBufferedWriter(folder.resolve("keys.txt"))) {
      String megabyte = "k".repeat(1 << 20);
      for (int i = 0; i < 70; i++) {
        keys.write(megabyte);
      }
    }

    ChildJvm child =
        ChildJvm.run(folder, List.of(HEAP), Main.class, (command + " keys.txt").split(" "));

    assertThat(child.err()).hasLineCount(1).startsWith("keys.txt:1: ").contains("MB of memory");
    assertThat(child.status()).isEqualTo(Main.BAD_INPUT);
  }

  private void script(String commands, String line, String cause) throws IOException {
    lesson("```run\n" + commands + "\n```", line, cause);
  }

  private void lesson(String text, String line, String cause) throws IOException {
    String file = "lesson" + refusals.size() + ".md";
    Files.writeString(folder.resolve(file), text);
    refusals.put(file, file + ":" + line + ": .*(" + cause + ").*");
  }

  /** Writes the start of a PNG, and gives the line that shows it. */
  private String picture(String name, int width, int height, int bytes) throws IOException {
    ByteBuffer png = ByteBuffer.allocate(bytes).putLong(0x89504E470D0A1A0AL);
    Files.write(folder.resolve(name + ".png"), png.putInt(16, width).putInt(20, height).array());
    return "![](" + name + ".png)\n";
  }

  /** One process meets them all, so it must also be sound after each refusal. */
  private ChildJvm assertRefused(String time, String... more) throws Exception {
    List<String> args = new ArrayList<>(List.of("check"));
    args.addAll(refusals.keySet());
    args.addAll(List.of(more));
    ChildJvm child =
        ChildJvm.run(folder, List.of(HEAP, time), Main.class, args.toArray(String[]::new));

    assertLinesMatch(refusals.values().stream(), child.err().lines(), child.err());
    assertThat(child.status()).isEqualTo(Main.BAD_INPUT);
    return child;
  }

  private static String numbered(String prefix, int count) {
    return IntStream.range(0, count).mapToObj(i -> prefix + i).collect(Collectors.joining(" "));
  }
}
