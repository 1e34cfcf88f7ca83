package cachescope.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Shape;
import cachescope.export.Typefaces;
import cachescope.lesson.Lesson;
import cachescope.lesson.LessonParser;
import cachescope.lesson.Runner;
import cachescope.lesson.Tour;
import cachescope.system.store.Engine;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathPictureTest {
  private static final Typefaces TYPEFACES = new Typefaces();

  @Test
  void aLongTableShowsTheRowsThatWereReadAndCountsTheOthers() {
    String rows = "given users 300\nfollow 299 7\nfollow 300 7\n";
    String filler =
        IntStream.rangeClosed(10, 59)
            .mapToObj(id -> "follow 1 " + id + "\n")
            .collect(Collectors.joining());

    for (String read : List.of("followers 7", "following 300")) {
      List<String> texts = texts(last(rows + filler + read));
      long shown = texts.stream().filter(List.of("1", "299", "300")::contains).count();

      assertThat(texts).contains("300", "+ " + (52 - shown) + " more");
      assertThat(texts).filteredOn("read"::equals).hasSize(read.equals("followers 7") ? 2 : 1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "step W", "finish R\nstep W"})
  void ofManyStaleEntriesTheOneInTheRaceIsShown(String moves) {
    String failedEdit =
        """
        get-user #
        start W#: set-user # name Bo
        step W#
        fail W#
        finish W#
        """;
    String stale =
        IntStream.rangeClosed(1, 40)
            .mapToObj(id -> failedEdit.replace("#", String.valueOf(id)))
            .collect(Collectors.joining());
    String race = "start R: get-user 33\nstart W: set-user 33 name Cy\n" + moves;
    Lesson lesson =
        LessonParser.parse(
            "a.md",
            "a",
            "```run silent\ngiven users 40\n" + stale + "```\n## Two\n```run\n" + race + "\n```\n");
    Storyboard board = Played.board(Runner.play(lesson, Engine.H2));

    assertThat(texts(board.slide(board.tour().stops().size() - 1, TYPEFACES)))
        .contains("! stale", "user:33")
        .doesNotContain("user:32");
  }

  @Test
  void theSheetKeepsAStepAcrossAnyNumberOfSetUpLines() {
    Drawing drawing =
        last(
            "given user 1 Ada\ncache get user:9\n"
                + "use ttl 5s\n".repeat(600)
                + "cache get user:8");

    assertThat(texts(drawing)).containsSubsequence("1  get user:9 → miss", "2  get user:8 → miss");
  }

  @Test
  void theBadgeKeepsToWhereSessionsLiveBetweenRequests() {
    assertThat(texts(last("use sessions cache\nregister ada pw\nlogin ada pw\nrestart cache")))
        .contains("sessions: cache only");
  }

  @Test
  void aPageThatRunsNothingSaysThatItsCaptionIsOld() {
    assertThat(last("cache get k\n```\n\n## Two\n\nWords.\n\n```run\nexpect miss").description())
        .isEqualTo("Step 1 was the latest: App asks the cache for k: a miss. The reply is “none”.");
  }

  @Test
  void aSchedulersCommandIsAnnouncedInWords() {
    Storyboard board = board("given user 1 Ada\nstart R: get-user 1\nrun R until cache.set");

    assertThat(board.slide(0, TYPEFACES).description())
        .isEqualTo("Next: R runs, and stops just before cache.set.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ring key 120 | Next: the key 120 finds its shard.",
        "Get-User 1 | Next: a request reads user 1.",
        "login ada s3cret | Next: ada tries to log in.",
        "wait 10m | Next: the simulated clock moves on by 10 minutes.",
        "cache set-bytes k AA== | No request has run yet."
      })
  void soIsAnyOtherOrElseItIsLeftOut(String command, String caption) {
    assertThat(board(command).slide(0, TYPEFACES).description()).isEqualTo(caption);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "start App: get-user 1\nset-user 2 name Grace\nget-user 2",
        "start R: get-user 1\n"
            + "cache get a\n"
            + "finish R\n"
            + "start Q: get-user 1\n"
            + "start R: get-user 1\n"
            + "step R",
        "start A: get-user 1\n"
            + "start B: get-user 1\n"
            + "step *\n"
            + "start K: cache get k\n"
            + "crash A\n"
            + "crash B\n"
            + "crowd 2 R: get-user 1"
      })
  void noTwoLifelinesHaveOneName(String script) {
    Drawing drawing = last("given user 1 Ada\ngiven user 2 Linus\n" + script);
    double top =
        drawing.labels().stream()
            .filter(label -> label.text().equals("Database"))
            .mapToDouble(label -> label.area().y())
            .max()
            .orElseThrow();

    assertThat(drawing.labels())
        .filteredOn(label -> label.area().y() == top)
        .extracting(label -> label.text())
        .hasSizeGreaterThan(3)
        .doesNotHaveDuplicates()
        .noneMatch(text -> text.endsWith("…"));
  }

  @Test
  void aHerdsQueriesAreCounted() {
    assertThat(last("given user 1 Ada\ncrowd 4 R: get-user 1\nstep *\nstep *").description())
        .endsWith("That makes 4 queries for the same row.");
  }

  @Test
  void anOkThatComesBeforeTheWriteIsPointedOut() {
    String edit = "\ngiven user 1 Ada\nset-user 1 name Grace";

    assertThat(last("use strategy write-behind" + edit).description())
        .endsWith("still in the queue.");
    assertThat(last("use strategy cache-through" + edit).description())
        .isEqualTo("The cache unlocks user:1.");
  }

  @Test
  void aTagOfAnUncommittedRowIsNotCut() {
    String commands =
        """
        given user 1 Ada
        define strategy slow
          write:
            db.begin
            db.write
            db.commit
        end
        use strategy slow
        start W: set-user 1 name Grace
        run W until db.commit
        start R: get-user 1
        run R until cache.set\
        """;
    Storyboard board = board(commands);
    Drawing stage =
        board.stage(
            board.tour().stops().size() - 1,
            Storyboard.LEAST_WIDTH,
            Storyboard.LEAST_HEIGHT,
            TYPEFACES);

    assertThat(texts(stage)).contains("read · Grace uncommitted", "Ada");
  }

  @Test
  void aRequestWaitsOnlyOnceItHasTriedTheCallThatIsHeldUp() {
    String race =
        """
        use friends two-rows
        use transactions steps
        start A: befriend 1 2
        start B: befriend 1 2
        run A until db.commit
        step B
        """;

    assertThat(texts(last(race))).doesNotContain("waits");
    assertThat(texts(last(race + "step B"))).contains("waits");
  }

  @ParameterizedTest
  @CsvSource({"write-then-delete, 20", "lease-and-wait, 1"})
  void aCrowdOfReadersHasItsOwnQueriesCounted(String strategy, String queries) {
    String before = "given user 1 Ada\nget-user 1\nrestart cache\nuse strategy " + strategy;

    assertThat(texts(last(before + "\ncrowd 20 R: get-user 1\nstep *\nfinish *")))
        .containsSequence("Database queries", queries);
    assertThat(texts(last(before + "\nget-user 1"))).doesNotContain("Database queries");
  }

  @Test
  void crowdedCardsShowEveryCallOfTheSameCodeOnce() {
    Storyboard board =
        board(
            """
            use strategy write-then-delete-lease
            given user 1 Ada
            start R1: get-user 1
            start R2: get-user 1
            start R3: get-user 1
            start W1: set-user 1 name Barbara
            start W2: set-user 1 name Joan
            step R2
            step W2
            step R1
            finish *\
            """);

    for (int stop = 0; stop < board.tour().stops().size(); stop++) {
      assertThat(
              String.join(
                  "\n",
                  texts(
                      board.stage(
                          stop, Storyboard.LEAST_WIDTH, Storyboard.LEAST_HEIGHT, TYPEFACES))))
          .as("stop %d", stop)
          .contains(
              "cache.getLease(key)",
              "db.read(id)",
              "cache.setLease(key, row)",
              "db.write(row)",
              "cache.delete(key)");
    }
    assertThat(texts(board.stage(0, Storyboard.LEAST_WIDTH, Storyboard.LEAST_HEIGHT, TYPEFACES)))
        .contains("next: get");
  }

  private static Storyboard board(String commands) {
    Lesson lesson = LessonParser.parse("a.md", "a", "## One\n\n```run\n" + commands + "\n```\n");
    return new Storyboard(new Tour(Runner.play(lesson, Engine.H2), Optional.empty()));
  }

  private static Drawing last(String commands) {
    Storyboard board = board(commands);
    return board.slide(board.tour().stops().size() - 1, TYPEFACES);
  }

  private static List<String> texts(Drawing drawing) {
    return drawing.labels().stream().map(Shape.Label::text).toList();
  }
}
