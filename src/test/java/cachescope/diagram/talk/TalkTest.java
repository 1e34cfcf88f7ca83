package cachescope.diagram.talk;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.diagram.Legibility;
import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.export.Typefaces;
import cachescope.lesson.Block;
import cachescope.lesson.Course;
import cachescope.lesson.Playback;
import cachescope.lesson.Runner;
import cachescope.lesson.exercise.Prediction;
import cachescope.lesson.exercise.Quiz;
import cachescope.system.model.Lang;
import cachescope.system.store.Engine;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TalkTest {
  private static final Typefaces TYPEFACES = new Typefaces();

  static Stream<String> lessons() {
    return Course.entries().stream().map(Course.Entry::name);
  }

  @ParameterizedTest
  @MethodSource("lessons")
  @Tag("long")
  void everyBeatOfAShippedLessonCanBeReadAndNoWordsAreLost(String name) {
    check(Played.board(Played.shipped(name)), Staging.WIDTH, Staging.HEIGHT);
  }

  @Tag("long")
  @ParameterizedTest
  @MethodSource("lessons")
  void soInChineseAndOnAScreenOfFourByThree(String name) {
    Lang.use(Lang.ZH);
    try {
      Playback run = Runner.play(Course.open(Path.of(name)), Engine.H2, true);
      check(Played.board(run), Staging.WIDTH, Staging.WIDTH * 3 / 4);
    } finally {
      Lang.use(Lang.EN);
    }
  }

  @Test
  void aQuestionStandsUnderItsPremiseUntilTheStepThatAnswersIt() {
    List<String> screens = screens(Talks.board(Talks.LESSON));
    List<String> asking = screens.stream().filter(it -> it.contains("PREDICT")).toList();
    assertThat(asking)
        .hasSize(3)
        .allSatisfy(
            screen ->
                assertThat(screen)
                    .contains("A lost set Who notices?", "Page 2 of 3")
                    .contains("The writer cannot reach the cache. PREDICT What will the next")
                    .doesNotContain("still there", "old name stays"));
    assertThat(screens.subList(screens.indexOf(asking.get(2)) + 1, screens.size()))
        .satisfiesExactly(
            it -> assertThat(it).contains("✓ Ada The old entry is still there. So the old name"),
            it -> assertThat(it).contains("TRY IT Restart the cache"),
            it -> assertThat(it).contains("Recap", "A failed set leaves").doesNotContain("Cache"));
  }

  @Test
  void aLessonsOwnCodeIsShownInItsPlaceAndANameIsNotBroken() {
    List<String> screens =
        screens(
            Talks.board(
"""
# Own

A counter of likes.

```python run
def like(post):
    return cache.incr(post)
```

It needs only `cache.incr` and no more.

```run
like("a")
```
"""));
    assertThat(screens.subList(0, 2))
        .satisfiesExactly(
            it ->
                assertThat(it)
                    .contains("A counter of likes. def like(post): return cache.incr(post)"),
            it -> assertThat(it).contains("It needs only cache.incr and"));
  }

  @Test
  void wordsThatDoNotFitBesideAPictureGoOnToMoreBeats() {
    String rows =
        IntStream.range(0, 60)
            .mapToObj(n -> "| row" + n + " | x |\n")
            .collect(Collectors.joining());
    String options =
        IntStream.range(0, 11)
            .mapToObj(
                n -> "option \"Choice " + n + " has a good many words, to fill three lines\"\n")
            .collect(Collectors.joining());
    Storyboard board =
        Talks.board(
            "# Long\n\n"
                + "A paragraph of some length, with `code` in it. ".repeat(90)
                + "\n\n| a | b |\n|---|--:|\n"
                + rows
                + "\n```sql\n"
                + "SELECT 1;\n".repeat(70)
                + "```\n\n```run\npredict choice \"Which?\"\n"
                + options
                + "option Last right\nget-user 1\nreveal\n```\n");
    check(board, Staging.WIDTH, Staging.HEIGHT);
    assertThat(String.join(" ", screens(board))).contains("row0", "row59", "Choice 10", "Last");
  }

  @Test
  void aParagraphThatNoScreenHoldsSaysThatItIsCut() {
    Storyboard board = Talks.board("# Long\n\n" + "word ".repeat(3000) + "\n");
    assertThat(screens(board).get(0)).endsWith("… The rest is on the page.");
  }

  /** Each screen's words, in the order in which they are drawn. */
  private static List<String> screens(Storyboard board) {
    return beats(board).stream()
        .map(beat -> words(draw(board, beat, Staging.WIDTH, Staging.HEIGHT)))
        .toList();
  }

  private static void check(Storyboard board, double width, double height) {
    List<Beat> beats = beats(board);
    for (Beat beat : Stream.concat(Stream.of(Talk.title()), beats.stream()).toList()) {
      Drawing drawing =
          draw(board, beat, height > Staging.HEIGHT ? beat.leastWidth() : width, height);
      assertThat(Legibility.faults(drawing, TYPEFACES)).as("stop %d", beat.index()).isEmpty();
      assertThat(drawing.labels()).allMatch(it -> it.style().size() * 1920 / width >= 20);
      assertThat(drawing.labels()).noneMatch(it -> it.text().startsWith("…"));
    }
    List<Note> notes = beats.stream().flatMap(beat -> beat.notes().stream()).toList();
    Playback run = board.tour().playback();
    for (Prediction question : new Quiz(run).predictions()) {
      assertThat(notes).containsSubsequence(new Note.Question(question), new Note.Answer(question));
    }
    run.lesson().pages().stream()
        .flatMap(page -> page.blocks().stream())
        .filter(block -> block instanceof Block.Paragraph it && it.text().length() < 1000)
        .forEach(block -> assertThat(notes).contains(new Note.Words(block)));
  }

  private static List<Beat> beats(Storyboard board) {
    Talk talk = new Talk(board, TYPEFACES);
    return IntStream.range(0, board.tour().stops().size())
        .mapToObj(talk::at)
        .flatMap(List::stream)
        .toList();
  }

  private static Drawing draw(Storyboard board, Beat beat, double width, double height) {
    return Staging.printed(board).draw(beat, width, height, TYPEFACES).drawing();
  }

  private static String words(Drawing drawing) {
    return drawing.labels().stream().map(it -> it.text().strip()).collect(Collectors.joining(" "));
  }
}
