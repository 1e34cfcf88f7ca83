package cachescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Turkish has a dotless i, German a decimal comma, and Arabic digits of its own. */
class LocaleTest {
  /** Its clock comes to 02:30 on a day when Berlin's skips that hour. */
  private static final String LESSON =
      """
      # TITLE in India
      ```RUN
      GIVEN USER 1 Iris
      USE POLICY FIFO
      USE SESSIONS DATABASE
      wait 88d
      wait 150m
      register iris pw
      LOGIN iris pw
      WHOAMI iris
      POST 1 Hi
      FEED 1 1h
      WIDE INSERT I 2025,7 i
      sql SELECT UPPER(name), LOWER(name) FROM users WHERE id = 1
      expect answer IRIS iris
      sql select * from sessions
      expect answer shown
      sql SELECT user_id FROM sessions WHERE expire_at > TIMESTAMP '2025-03-30 02:59:00'
      expect answer 2
      sql SELECT user_id FROM sessions WHERE expire_at < TIMESTAMP '2025-03-30 03:01:00'
      expect answer 2
      sql SELECT TIMESTAMP '2025-03-30 02:30:00', DATE '2025-03-30' FROM users
      LANES FIFO SIEVE
      GENERATE SHIFTING 2000 50
      CURVES FIFO SIEVE AT 5 10
      RING KEYS 1500
      RING ADD
      ESTIMATE WRITES 0.5
      EXERCISE EVICTION
      ```
      """;

  @TempDir static Path folder;
  private static ChildJvm english;

  /** Runs several commands in one process, the last as a user starts it. */
  public static final class Commands {
    private Commands() {}

    public static void main(String[] args) {
      PrintWriter out = new PrintWriter(System.out, true, UTF_8);
      for (String line :
          List.of(
              "estimate --dau 1,500,000 --reads 100 --writes 0.5 --peak 3",
              "evict keys.csv --column ID --policy FIFO,sieve --capacity 1000",
              "ring --scheme SIMPLE --nodes I,i --keys keys.txt --add J",
              "run plain.md --db hsqldb",
              "export plain.md --format svg --steps 9 --db hsqldb --out " + args[0])) {
        out.println("status " + Main.execute(out, out, line.split(" ")));
      }
      Main.main(new String[] {"run", "lesson.md"});
    }
  }

  @BeforeAll
  static void runInEnglish() throws Exception {
    Files.writeString(folder.resolve("lesson.md"), LESSON);
    // H2 changes case by the default locale, which only main settles.
    Files.writeString(folder.resolve("plain.md"), LESSON.replaceAll(".*(UPPER|IRIS).*\n", ""));
    Files.writeString(folder.resolve("keys.csv"), "id,size\n" + "I,1\ni,2\n".repeat(600));
    Files.writeString(folder.resolve("keys.txt"), "1\n200\n".repeat(600));
    english = run("en", "US", "UTC");
  }

  @Test
  void theCommandsRun() {
    assertThat(english.out().lines().filter(line -> line.startsWith("status ")))
        .as(english.out())
        .containsExactly("status 0", "status 0", "status 0", "status 1", "status 1");
    assertThat(english.out()).contains("1,200", "2025-03-30");
    assertThat(english.err()).hasLineCount(1).startsWith("lesson.md:17: ");
  }

  @ParameterizedTest
  @CsvSource({"tr, TR, Asia/Kathmandu", "de, DE, Europe/Berlin", "ar, EG, Pacific/Kiritimati"})
  @Tag("long")
  void theyPrintAndDrawTheSameElsewhere(String language, String country, String zone)
      throws Exception {
    ChildJvm child = run(language, country, zone);

    assertThat(child.out().replace("slides-" + language, "slides-en")).isEqualTo(english.out());
    assertThat(child.err()).isEqualTo(english.err());
    assertThat(slide(language)).hasSameBinaryContentAs(slide("en"));
  }

  private static Path slide(String language) throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("slides-" + language))) {
      return files.findFirst().orElseThrow();
    }
  }

  private static ChildJvm run(String language, String country, String zone) throws Exception {
    return ChildJvm.run(
        folder,
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-Duser.language=" + language,
            "-Duser.country=" + country,
            "-Duser.timezone=" + zone),
        Commands.class,
        "slides-" + language);
  }
}
