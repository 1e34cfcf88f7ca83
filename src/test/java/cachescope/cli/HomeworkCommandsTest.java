package cachescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.Fix;
import cachescope.lesson.Fixes;
import cachescope.lesson.Lesson;
import cachescope.lesson.LessonFiles;
import cachescope.lesson.LessonParser;
import cachescope.lesson.Playback;
import cachescope.lesson.RaceNotes;
import cachescope.lesson.Runner;
import cachescope.lesson.Stop;
import cachescope.lesson.exercise.HandIn;
import cachescope.lesson.exercise.Homework;
import cachescope.lesson.exercise.Paper;
import cachescope.lesson.exercise.StudentCopies;
import cachescope.sim.replay.Progress;
import cachescope.system.store.Engine;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A class goes from the roster to the gradebook, on the shipped homework about races. */
class HomeworkCommandsTest {
  private static final Path LESSON = Path.of("src/main/resources/assignments/en/races.md");
  private static final String CANVAS =
      """
      Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (71),Current Score,Final Score
      ,,,,,Manual Posting,,
          Points Possible,,,,,10.00,(read only),(read only)
      "Lovelace, Ada",11,00123,ada,A,9.00,90,90
      "Hopper, Grace",12,2025/CS/002,grace,A,8.00,80,80
      "Turing, Alan",13,Alan@uni.example,alan,A,,,
      "Clarke, Joan",14,s4,joan,A,,,
      "=1+1, Ken",15,s5,ken,A,,,
      "Liskov, Barbara",16,s1066,barbara,A,,,
      "Student, Test",17,,3f2a9,A,,,
      """;
  private static final String LOCKED =
      """
      def buy(item):
          cache.lock(item)
          left = cache.get(f"stock:{item}")

          if left > 0:
              cache.decr(f"stock:{item}")
              cache.incr(f"sold:{item}")
          cache.unlock(item)
          return "ok" if left > 0 else "sold out"
      """;
  private static final String SWAPPED =
      """
      def buy(item):
          while True:
              left, token = cache.gets(f"stock:{item}")
              if left < 1:
                  return "sold out"
              if cache.cas(f"stock:{item}", left - 1, token):
                  cache.incr(f"sold:{item}")
                  return "ok"
      """;
  private static final String FITTED =
      "def buy(item):\n    cache.set('stock:lamp', 0)\n    cache.set('sold:lamp', 1)\n";

  @TempDir Path folder;
  private final Terminal terminal = new Terminal();

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private static String work(Lesson lesson, String student, Map<String, String> answers) {
    Paper paper =
        Paper.of(LessonParser.parse("copy", "", new StudentCopies(lesson).text(student)))
            .orElseThrow();
    return HandIn.of(paper, student, part -> answers.getOrDefault(part, "")).text();
  }

  private static String work(String student, Map<String, String> answers) {
    return work(LessonFiles.read(LESSON), student, answers);
  }

  private List<CSVRecord> rows(String name) throws IOException {
    return CSVFormat.RFC4180
        .builder()
        .setHeader()
        .get()
        .parse(new StringReader(Files.readString(folder.resolve(name)).substring(1)))
        .getRecords();
  }

  private List<String> cells(String name, String... columns) throws IOException {
    return rows(name).stream()
        .map(row -> Stream.of(columns).map(row::get).collect(joining(" ")).strip())
        .toList();
  }

  private void grade(Path lesson) {
    assertThat(
            terminal.run(
                "grade",
                lesson,
                folder.resolve("in"),
                "--out",
                folder.resolve("marks.csv"),
                "--feedback"))
        .isZero();
  }

  @Test
  void aClassGoesFromRosterToGradebook() throws IOException {
    Path roster = write("class.csv", CANVAS);
    assertThat(terminal.run("assign", LESSON, "--students", roster, "--out", folder.resolve("out")))
        .isZero();
    assertThat(folder.resolve("out").toFile().list())
        .containsExactlyInAnyOrder(
            "00123.md", "2025~CS~002.md", "Alan@uni.example.md", "s4.md", "s5.md", "s1066.md");
    Paper ada = Paper.of(LessonFiles.read(folder.resolve("out/00123.md"))).orElseThrow();
    Map<String, String> best = Map.of("fix-buy", LOCKED, "challenge-1", "w R R W R", "gap", "3");
    write(
        "in/ada.txt",
        HandIn.of(ada, ada.student(), part -> best.getOrDefault(part, ""))
            .text()
            .replaceAll("(?m)^", "> "));
    Path late =
        write(
            "in/grace.txt",
            work("2025/cs/002", Map.of("fix-buy", FITTED, "gap", "1", "challenge-1", "W W R R R")));
    Files.setLastModifiedTime(late, FileTime.from(Instant.parse("2200-01-05T00:00:00Z")));
    write("in/alan.txt", work("alan@uni.example", Map.of("gap", "1")));
    Files.copy(folder.resolve("in/alan.txt"), folder.resolve("in/alan2.txt"));
    write("in/joan.docx", "PK\0\3");
    write("in/barbara.txt", work("s1606", Map.of("gap", "3")));

    assertThat(
            terminal.run(
                "grade",
                LESSON,
                folder.resolve("in"),
                "--students",
                roster,
                "--due",
                "2200-01-01",
                "--out",
                folder.resolve("marks.csv")))
        .isZero();

    assertThat(cells("marks.csv", "student", "status", "score"))
        .containsExactly(
            "00123 marked 10",
            "2025/CS/002 late 0",
            "Alan@uni.example marked 0",
            "Alan@uni.example duplicate",
            "s4 missing",
            "s5 missing",
            "s1066 missing",
            "s1606 not-on-roster 2",
            "damaged");
    assertThat(cells("marks.csv", "fix-buy")).startsWith("6", "0", "");
    assertThat(terminal.err()).contains("The nearest id is s1066.");
    assertThat(Files.readString(folder.resolve("marks-roster.csv")))
        .contains(
            "Section,Quiz 1 (71),Homework: races,Current Score,Final Score\r\n",
            "10.00,14,(read only)",
            "\"Lovelace, Ada\",11,00123,ada,A,9.00,10,90,90\r\n",
            "grace,A,8.00,0,80,80\r\n",
            "\"'=1+1, Ken\",15,s5,ken,A,,,,\r\n");
    assertThat(folder.resolve("marks-summary.md"))
        .content(UTF_8)
        .contains("| 1 | 2 | 0 | Give the entry a short expiry ×2 |");
    assertThat(folder.resolve("marks-feedback/s5.md")).exists();
    Lesson feedback = LessonFiles.read(folder.resolve("marks-feedback/2025~CS~002.md"));
    assertThat(feedback.source().orElseThrow().text())
        .contains("An expiry limits how long", "Three buyers, two desks", "You left it blank");
    Playback played = Runner.play(feedback, Engine.H2);
    assertThat(RaceNotes.ruling(played, played.stops().get(played.stops().size() - 1)))
        .hasValueSatisfying(it -> assertThat(it.kept()).isFalse());
  }

  @Test
  void wrongFixesLoseOnlyTheirOwnMarksAndAnyRightOneGetsThemAll() throws IOException {
    List<String> codes =
        List.of(
            LOCKED,
            SWAPPED,
            "def buy(item):\n    pass\n",
            FITTED,
            "def books(item, sold, left):\n    return True\n",
            "def buy(item):\n    while True:\n        pass\n",
            "def buy(item):\n    while True:\n        cache.get(item)\n",
            "import os\n```\n```run\n");
    for (int i = 0; i < codes.size(); i++) {
      write("in/" + i + ".txt", work("s" + i, Map.of("fix-buy", codes.get(i), "gap", "3")));
    }
    grade(LESSON);
    assertThat(cells("marks.csv", "score")).containsExactly("8", "8", "2", "2", "2", "2", "2", "2");
    assertThat(terminal.run("check", folder.resolve("marks-feedback"))).as(terminal.err()).isZero();
  }

  @Test
  void aChallengeTakesOnlyMoves() throws IOException {
    write("in/a.txt", work("a", Map.of("challenge-1", "cache set user:1 Bob; finish *")));
    write("in/b.txt", work("b", Map.of("challenge-1", "given user 1 Bob")));
    write("in/c.txt", work("c", Map.of("challenge-1", "step W; R R; finish W; finish R")));
    grade(LESSON);
    assertThat(cells("marks.csv", "challenge-1")).containsExactly("0", "0", "2");
  }

  @Test
  void everyBlockOfAFileIsRead() throws IOException {
    String wrong = work("a", Map.of("gap", "1"));
    String right = wrong.replace("gap 1", "gap 3");
    write(
        "in/1.txt",
        wrong + "Sorry, use this one:\n" + right + wrong.replace("student a", "student b"));
    write(
        "in/2.txt",
        (right + "I wrote:\n" + wrong.replaceAll("(?m)^", "> ")).replace("student a", "student c"));
    grade(LESSON);
    assertThat(cells("marks.csv", "student", "score")).containsExactly("a 2", "b 0", "c 2");
    assertThat(terminal.err()).contains("1.txt:1: The file has this work 2 times");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"en/races", "en/eviction", "en/scaling", "zh/races", "zh/eviction", "zh/scaling"})
  void aShippedAssignmentIsSoundAndItsCopyHasNoAnswer(String name) throws IOException {
    Path lesson = Path.of("src/main/resources/assignments", name + ".md");
    assertThat(terminal.run("check", lesson)).as(terminal.err()).isZero();
    Homework homework = Homework.of(LessonFiles.read(lesson));
    Path copy = write("copy.md", new StudentCopies(LessonFiles.read(lesson)).text("s1"));
    assertThat(copy)
        .content(UTF_8)
        .doesNotContain(
            "change-me",
            "because",
            " right",
            "```hidden",
            "solution",
            "Joan\")",
            "desk",
            "cache.cas",
            "_lease",
            homework.exercises().code());
    Paper paper = Paper.of(LessonFiles.read(copy)).orElseThrow();
    assertThat(paper.parts())
        .containsExactlyInAnyOrderElementsOf(
            homework.items().stream().map(Homework.Item::name).toList());
    assertThat(terminal.run("check", copy)).isZero();
    assertThat(terminal.run("worksheet", copy, "--student", "s1", "--out", folder.resolve("w.pdf")))
        .isEqualTo(2);
    assertThat(terminal.run("grade", copy, folder)).isEqualTo(2);
  }

  @Test
  void theCommandsThatAnswerAQuestionDoNotRunInACopy() throws IOException {
    Path lesson =
        write(
            "own.md",
            """
            # Own
            <!-- secret -->
            ```run
            given user 1 Ada  # secret
            start R: get-user 1
            start W: set-user 1 name Grace
            marks 2
            challenge ends-stale
            check ends-stale
            play shortest
            marks 3
            predict reply "Who?"
              because "secret"
            get-user 1
            expect reply Ada
            ```
            """);
    String copy = new StudentCopies(LessonFiles.read(lesson)).text("s1");
    assertThat(copy)
        .contains("Who?", "```\nget-user 1\n```")
        .doesNotContain("secret", "expect", "play");
    assertThat(Runner.play(LessonParser.parse("copy", "", copy), Engine.H2).stops())
        .noneMatch(Stop::isStep);
    write("in/a.txt", work(LessonFiles.read(lesson), "a", Map.of("q1", "ada")));
    grade(lesson);
    assertThat(cells("marks.csv", "score", "out_of")).containsExactly("3 5");
  }

  @Test
  void withOnlyAHiddenBlockAndASolutionThePagesChecksAreTheScenes() throws IOException {
    Path lesson =
        write(
            "likes.md",
            """
            # Likes
            ```python run
            def like(key):
                cache.set(key, cache.get(key) + 1)

            def counted(key, n):
                return cache.get(key) == n
            ```
            ```run
            cache set a 0
            start A: like("a")
            start B: like("a")
            check counted("a", 2)
            expect bad 4
            ```
            ```hidden
            cache set b 5
            start A: like("b")
            start B: like("b")
            check counted("b", 7)
            ```
            ```python solution
            def like(key):
                cache.incr(key)
            ```
            """);
    assertThat(terminal.run("check", lesson)).isZero();
    List<String> bodies = List.of("cache.incr(key)", "cache.set(key, 2)", "cache.set(key, 7)");
    for (int i = 0; i < bodies.size(); i++) {
      write(
          "in/" + i + ".txt",
          work(
              LessonFiles.read(lesson),
              "s" + i,
              Map.of("fix-like", "def like(key):\n    " + bodies.get(i) + "\n")));
    }
    grade(lesson);
    assertThat(cells("marks.csv", "score")).containsExactly("1", "0", "0");
    Lesson copy =
        LessonParser.parse("copy", "", new StudentCopies(LessonFiles.read(lesson)).text("s1"));
    Fix fix = new Fixes(Runner.play(copy, Engine.H2)).all().get(0);
    assertThat(fix.solution()).isEmpty();
    assertThat(fix.attempt("def like(key):\n    cache.set(key, 2)\n", Progress.IGNORED).passed())
        .isTrue();
  }

  @Test
  void theOldWayWarnsAndEachPageOfAWorksheetHasItsId() throws IOException {
    Path sheets = folder.resolve("w.pdf");
    assertThat(
            terminal.run(
                "worksheet",
                "src/test/resources/classroom/homework.md",
                "--student",
                "2025/CS/002",
                "--out",
                sheets))
        .isZero();
    assertThat(terminal.err()).contains("can print its answer key");
    try (PDDocument document = Loader.loadPDF(sheets.toFile())) {
      PDFTextStripper page = new PDFTextStripper();
      for (int number = 1; number <= document.getNumberOfPages(); number++) {
        page.setStartPage(number);
        page.setEndPage(number);
        assertThat(page.getText(document)).contains("2025/cs/002");
      }
    }
  }
}
