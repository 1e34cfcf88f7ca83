package cachescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Links;
import cachescope.lesson.command.Words;
import cachescope.system.store.Engine;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A lesson or work from a stranger reads nothing outside its folder, calls nobody and writes
 * nothing. What it reaches for is made here: a private file, and a server that never answers.
 */
class StrangersFilesTest {
  private static final String PRIVATE = "only-for-the-instructor";
  private static final String HOMEWORK = "src/test/resources/classroom/homework.md";

  @TempDir Path outer;
  private Path folder;
  private Path secret;
  private ServerSocketChannel server;
  private String address;
  private final Terminal terminal = new Terminal();

  @BeforeEach
  void setTheScene() throws IOException {
    folder = Files.createDirectory(outer.resolve("theirs"));
    secret = Files.writeString(outer.resolve("private.md"), "```run\n" + PRIVATE + "\n```");
    server = ServerSocketChannel.open().bind(new InetSocketAddress("127.0.0.1", 0));
    server.configureBlocking(false);
    address = "127.0.0.1:" + server.socket().getLocalPort();
  }

  @AfterEach
  void nothingWasReached() throws IOException {
    try (ServerSocketChannel listening = server;
        Stream<Path> beside = Files.list(outer)) {
      assertThat(listening.accept()).isNull();
      assertThat(beside).containsExactlyInAnyOrder(folder, secret);
      assertThat(printed()).doesNotContain(PRIVATE);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "![](http://SERVER/a.png)",
        "![](//SERVER/a.png)",
        "![](%5C%5CSERVER/a.png)",
        "![](jar:http://SERVER/a.jar!/a.png)",
        "![a]\n\n[a]: http://SERVER/a.png",
        "![](../private.md)",
        "![](..%5Cprivate.md)"
      })
  void aPictureFromElsewhereIsRefused(String prose) throws IOException {
    assertThat(terminal.run("check", lesson(prose))).isEqualTo(Main.BAD_INPUT);
    assertThat(printed()).contains("a.md:1: ", "not named from inside");
  }

  @ParameterizedTest
  @ValueSource(strings = {"svg", "pdf"})
  void linksAndHtmlAreOnlyWordsAndATitleIsNoPath(String format) throws IOException {
    Path lesson =
        lesson(
            """
            # ../../out

            [a link](http://SERVER/) <http://SERVER/> <img src="http://SERVER/a.png">

            <script src="http://SERVER/a.js"></script>

            ```run
            cache set \uFFFF "</text><script>1</script>\uFFFF"
            ```
            """);
    Path slides = folder.resolve("slides");

    assertThat(terminal.run("export", lesson, "--format", format, "--out", slides)).isZero();
    try (Stream<Path> files = Files.list(slides)) {
      Path file = files.findFirst().orElseThrow();
      assertThat(file.getFileName().toString()).matches("out(-0*1)?\\." + format);
      assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
          .doesNotContain("<script", "<img", "href=\"http", "/URI", "/JavaScript");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "use caches SERVER",
        "use shards SERVER",
        "add cache SERVER",
        "use memcached SERVER",
        "include ../private.md"
      })
  void noCommandTakesAServerOrAFile(String command) throws IOException {
    assertThat(terminal.run("check", script(command))).isEqualTo(Main.BAD_INPUT);
    assertThat(printed()).contains("a.md:2: ");
  }

  @Test
  void theNameOfAFileOrAServerIsOnlyAKey() throws IOException {
    Path lesson =
        script(
            "lanes lru\nsequence ../private.md http://SERVER/\nskip all\nexpect misses lru 2\n"
                + "cache get http://SERVER/\nexpect miss");

    assertThat(terminal.run("run", lesson)).as(printed()).isZero();
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void aQueryReachesNoFileServerOrCode(Engine engine) throws IOException {
    for (String query :
        List.of(
            "SELECT FILE_READ('" + secret + "', NULL) FROM users",
            "SELECT FILE_READ('http://SERVER/') FROM users",
            "SELECT LOAD_FILE('" + secret + "') FROM users",
            "SELECT * FROM CSVREAD('" + secret + "')",
            "SELECT FILE_WRITE('a', '" + outer.resolve("made") + "') FROM users",
            "SELECT * FROM LINK_SCHEMA('A', '', 'jdbc:h2:tcp://SERVER/a', '', '', 'PUBLIC')",
            "SELECT \"java.lang.Math.sqrt\"(4) FROM users",
            "SELECT 1 FROM users; SCRIPT TO '" + outer.resolve("made") + "'",
            "RUNSCRIPT FROM 'http://SERVER/'",
            "CREATE ALIAS root FOR 'java.lang.Math.sqrt'")) {
      Path lesson = script("given user 1 Ada\nsql " + Words.line(query));

      assertThat(terminal.run("run", lesson, "--db", engine.word()))
          .as(query)
          .isEqualTo(Main.BAD_INPUT);
    }
    assertThat(printed().lines()).hasSize(10).allMatch(it -> it.contains("SQL console"));
  }

  @Test
  void aMessagePassesNoControlCharacterToTheTerminal() throws IOException {
    assertThat(terminal.run("check", lesson("![](a&#27;b.png)"))).isEqualTo(Main.BAD_INPUT);
    assertThat(printed()).contains("there is no picture").doesNotContain("\u001b");
  }

  @Test
  void aLinkInAFolderOfLessonsIsNotFollowedOut() throws IOException {
    script("get-user 1\nexpect miss");
    Links.create(folder.resolve("up"), outer);
    Links.create(folder.resolve("same.md"), folder.resolve("a.md"));
    assertThat(terminal.run("check", folder)).isZero();

    Links.create(folder.resolve("b.md"), secret);
    assertThat(terminal.run("check", folder)).isEqualTo(Main.BAD_INPUT);
    assertThat(printed()).contains("b.md:1: this is a link that leads out");
  }

  @Test
  void aLinkThatIsHandedInIsNotOpened() throws IOException {
    Links.create(folder.resolve("a.txt"), secret);
    Links.create(folder.resolve("up"), outer);
    Path marks = folder.resolve("marks.csv");

    assertThat(terminal.run("grade", HOMEWORK, folder, "--out", marks)).isZero();
    assertThat(Files.readAllLines(marks).stream().skip(1))
        .hasSize(2)
        .allMatch(row -> row.contains("not a plain file"));
  }

  private Path script(String commands) throws IOException {
    return lesson("```run\n" + commands + "\n```");
  }

  private Path lesson(String text) throws IOException {
    return Files.writeString(folder.resolve("a.md"), text.replace("SERVER", address));
  }

  private String printed() {
    return terminal.out() + terminal.err();
  }
}
