package cachescope.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Shape;
import cachescope.export.Typefaces;
import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.Playback;
import cachescope.lesson.Runner;
import cachescope.lesson.command.View;
import cachescope.system.model.Lang;
import cachescope.system.store.Engine;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OwnCodePicturesTest {
  private static final Typefaces TYPEFACES = new Typefaces();
  private static final Map<String, Playback> PLAYED = new HashMap<>();

  @ParameterizedTest
  @ValueSource(strings = {"operations", "machines", "long"})
  @Tag("long")
  void everyFrameOfThePathCanBeRead(String name) {
    assertThat(faults(played(name), View.PATH)).isEmpty();
  }

  @Tag("long")
  @ParameterizedTest
  @ValueSource(strings = {"operations", "machines", "long"})
  void soCanItInTheOtherViewsOfRequestsAndInChinese(String name) {
    List<View> views =
        List.of(View.PATH, View.SIDE_BY_SIDE, View.TABLES, View.QUERY, View.WIDE_COLUMN);
    try {
      for (Lang lang : Lang.values()) {
        Lang.use(lang);
        Playback playback = Runner.play(lesson(name), Engine.H2, true);
        views.forEach(
            view -> assertThat(faults(playback, view)).as("%s, %s", view, lang).isEmpty());
      }
    } finally {
      Lang.use(Lang.EN);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          operations | 5 | It read 5 before A stored the key, so it overwrites a value that it never saw.
          operations | 10 | by cas, and the cache refuses: A has stored 6 since its gets.
          operations | 12 | so the cas succeeds. The reply is “7”. The rule is kept.
          operations | 14 | the key is there already, and holds me.
          operations | 15 | App leaves lock alone, as it holds me and not other.
          operations | 18 | App adds 3 to likes in one atomic step, which makes 10.
          operations | 19 | which leaves 0. A counter never goes below 0.
          operations | 29 | App asks the cache for user:9: a hit. It gets "".
          operations | 33 | App's code fails on line 8, “cache.set(key, n + 1)”: Python cannot
          operations | 34 | App's code returns with no operation. The reply is “7”.
          operations | 37 | A updates 1 row of stock: seats goes from 1 to 0.
          operations | 38 | so it changes 0 rows. A changed the row after B read it.
          operations | 41 | FOR UPDATE locks what it found until the transaction ends.
          operations | 44 | B and A wait for each other: this is a deadlock.
          operations | 45 | The database ends the deadlock by aborting B.
          operations | 47 | A inserts the row (x, NULL) into log. It is not committed
          operations | 49 | stock already has a row with that key or unique value.
          operations | 55 | C rolls back.
          operations | 56 | It is now the request C.1
          operations | 59 | The database rolls its transaction back.
          machines | 6 | R stores Ada under name:1, but the database has Grace.
          machines | 17 | s1's own cache still holds Grace, which is now stale.
          machines | 19 | R asks s1's own cache for name:1: a hit, but a stale one.
          machines | 24 | App tries to set x, but c2 is down.
          """)
  void aCaptionSaysWhatHappenedAndWhy(String name, int step, String words) {
    assertThat(frame(name, step, View.PATH).description()).contains(words);
  }

  @Test
  void theFirstToWaitIsInNoDeadlockUntilTheOtherHasTried() {
    Drawing first = frame("operations", 43, View.PATH);
    assertThat(first.description())
        .isEqualTo("A cannot lock rows of stock yet: it waits for B's row lock.");
    assertThat(texts(first)).contains("waits", "lock: A", "lock: B").doesNotContain("! deadlock");

    Drawing second = frame("operations", 44, View.PATH);
    assertThat(texts(second)).filteredOn("! deadlock"::equals).hasSize(2);
    assertThat(second.commandOf("2")).contains("step B");
    assertThat(second.hotspots()).anyMatch(spot -> spot.menu().contains("abort B"));
  }

  @Test
  void aStaleSetNamesTheWriteThatOvertookItsQuery() {
    Playback playback =
        Played.script(
            """
            ```
            ```python run
            def fill(id):
                cache.set("n", db.one("SELECT name FROM users WHERE id = ?", id))
            ```
            ```run
            given user 1 Ada
            start R: fill(1)
            start W: set-user 1 name Grace
            step R
            finish W
            step R\
            """,
            Engine.H2);
    assertThat(frame(playback, 4, View.PATH).description())
        .startsWith("R stores Ada, which it read before W wrote Grace.");
  }

  @Test
  void aBrokenRuleShowsItsDocstringAndTheValuesThatDecided() {
    for (View view : List.of(View.PATH, View.TABLES)) {
      assertThat(texts(frame("operations", 5, view)))
          .containsSubsequence(
              "! Rule broken",
              "Every like is counted.",
              "cache.get(key)",
              "is 6",
              "5 + len(replies)",
              "is 7");
      assertThat(texts(frame("operations", 4, view))).doesNotContain("! Rule broken");
      assertThat(texts(frame("operations", 12, view))).contains("✓ Rule kept");
    }
  }

  @Test
  void aCardShowsWhatItHoldsAndWhatItRunsOn() {
    assertThat(texts(frame("operations", 3, View.PATH))).filteredOn("n = 5"::equals).hasSize(2);
    assertThat(texts(frame("machines", 34, View.PATH)))
        .contains("row = Linus", "write-then-delete · on s1");
  }

  @Test
  void aCardTooShortForItsCodeKeepsTheCurrentLineInSight() {
    String early = String.join("", texts(frame("operations", 13, View.PATH)));
    String late = String.join("", texts(frame("operations", 32, View.PATH)));
    assertThat(early)
        .contains("cache.add(\"lock\", owner, ttl=10)")
        .doesNotContain("cache.incr(\"seat\")");
    assertThat(late).contains("cache.incr(\"seat\")").doesNotContain("ttl=10");
  }

  @Test
  void aSentRequestHasACardAndALifelineFromTheSendOn() {
    assertThat(texts(frame("operations", 55, View.PATH))).doesNotContain("C.1");
    Drawing sent = frame("operations", 56, View.PATH);
    assertThat(texts(sent)).filteredOn("C.1"::equals).hasSize(2);
    assertThat(sent.commandOf("2")).contains("step C.1");
  }

  @Test
  void nullAndTheEmptyStringAreToldApart() {
    List<String> texts = texts(frame("operations", 50, View.TABLES));
    assertThat(texts)
        .containsSubsequence(
            "stock", "1", "0", "NULL", "2", "5", "''", "log", "x", "NULL", "x", "NULL")
        .doesNotContain("users");
    assertThat(texts(frame("operations", 29, View.PATH)))
        .contains("\"\"")
        .noneMatch(text -> text.contains("not found"));
  }

  @Test
  void theConsoleOffersTheLessonsOwnTables() {
    Drawing console = frame("operations", 50, View.QUERY);
    assertThat(texts(console))
        .containsSubsequence("stock", "id, seats, note", "log", "who, what")
        .doesNotContain("users");
    assertThat(console.hotspots())
        .flatMap(spot -> spot.click().stream().toList())
        .containsExactly("sql SELECT * FROM stock", "sql SELECT * FROM log");
    assertThat(texts(frame("operations", 63, View.QUERY)))
        .containsSubsequence("x", "NULL", "x", "NULL");
  }

  @Test
  void aTableIsNotShownBeforeItIsMade() {
    assertThat(texts(frame("operations", 5, View.PATH)))
        .contains("Cache")
        .doesNotContain("Database");
  }

  @Test
  void aReplicaThatLagsHasACardWithANumberAndItsOldRowIsMarked() {
    Drawing behind = frame("machines", 5, View.PATH);
    assertThat(behind.commandOf("3")).contains("deliver copy");
    assertThat(texts(behind)).containsSubsequence("Grace", "copy", "! stale read", "Ada");

    Drawing delivered = frame("machines", 7, View.PATH);
    assertThat(delivered.commandOf("3")).isEmpty();
    assertThat(texts(delivered)).contains("was Ada", "7  deliver copy: users (1, Grace)");
  }

  @Test
  void soHasAMigrationThatCanTakeAStep() {
    assertThat(frame("machines", 31, View.PATH).commandOf("2")).contains("move");
    assertThat(texts(frame("machines", 36, View.PATH))).doesNotContain("Migration");
  }

  @Test
  void aStaleCopyIsMarkedOnTheServerThatHoldsIt() {
    assertThat(texts(frame("machines", 17, View.PATH)))
        .containsSubsequence("s1", "! stale", "name:1", "Grace", "s2", "empty");
  }

  @Test
  void anEmptyCityIsDrawnOnlyWhereItWipesOne() {
    Playback playback =
        Played.script(
            "given user 1 Ada\n"
                + "start N: set-user 1 name Grace\n"
                + "set-user 1 city Paris\n"
                + "finish N\n"
                + "set-user 1 name Joan",
            Engine.H2);
    assertThat(texts(frame(playback, 3, View.PATH)))
        .anyMatch(text -> text.endsWith("SET name = 'Grace', city = '' WHERE id = 1"));
    assertThat(texts(frame(playback, 5, View.PATH)))
        .anyMatch(text -> text.endsWith("SET name = 'Joan' WHERE id = 1"));
  }

  private static Lesson lesson(String name) {
    return Course.open(Path.of("src/test/resources/pictures", name + ".md"));
  }

  private static synchronized Playback played(String name) {
    return PLAYED.computeIfAbsent(name, it -> Runner.play(lesson(it), Engine.H2));
  }

  private static Drawing frame(String name, int step, View view) {
    return frame(played(name), step, view);
  }

  private static Drawing frame(Playback playback, int step, View view) {
    Storyboard board = Played.board(playback, view);
    return stage(board, board.tour().stepIndexes().get(step - 1));
  }

  private static Drawing stage(Storyboard board, int index) {
    return board.stage(index, Storyboard.LEAST_WIDTH, Storyboard.LEAST_HEIGHT, TYPEFACES);
  }

  private static List<String> faults(Playback playback, View view) {
    Storyboard board = Played.board(playback, view);
    return IntStream.range(0, board.tour().stops().size())
        .boxed()
        .flatMap(
            index ->
                Stream.of(stage(board, index), board.slide(index, TYPEFACES))
                    .flatMap(frame -> Legibility.faults(frame, TYPEFACES).stream())
                    .map(fault -> "step " + board.tour().stepsAt(index) + ": " + fault))
        .distinct()
        .limit(10)
        .toList();
  }

  private static List<String> texts(Drawing drawing) {
    return drawing.labels().stream().map(Shape.Label::text).toList();
  }
}
