package cachescope.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Mark;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.export.Typefaces;
import cachescope.lesson.LessonParser;
import cachescope.lesson.Runner;
import cachescope.system.store.Engine;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The path and a comparison, where there is more than one cache and one database. */
class PathAmongMachinesTest {
  private static final Typefaces TYPEFACES = new Typefaces();
  private static final String REPLICA = "add replica copy of db\nuse reads replicas\n";
  private static final String RACE =
      """
      compare strategy cache-through
      start R: get-user 1
      start W: set-user 1 name Grace
      finish W
      finish R
      """;

  @Test
  void eachSideOfAComparisonHasItsOwnMachines() {
    Drawing drawing = last(REPLICA + RACE);
    Rect left = new Rect(0, 0, 620, 740);

    assertThat(drawing.textsIn(left))
        .containsSubsequence("cache", "user:1", "Ada")
        .containsSubsequence("db", "Grace", "copy", "Ada")
        .contains("has yet to apply users (1, Grace)")
        .doesNotContain("Database");
    assertThat(drawing.textsIn(left.moved(620, 0)))
        .containsSubsequence("cache", "user:1", "Grace")
        .containsSubsequence("db", "Grace", "copy", "Ada");
    assertThat(drawing.commandOf("3")).contains("deliver copy");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        REPLICA,
        "use shards A B C D\nuse caches c1 c2 c3 c4\nadd replica A2 of A\nadd replica B2 of B\n",
        "use shards A B\nregister bob pw\nlogin bob pw\nadd shard C\n"
      })
  void everyStepOfAComparisonCanBeRead(String machines) {
    Storyboard board = board(machines + RACE + "followers 1");

    for (int index : board.tour().stepIndexes()) {
      assertThat(Legibility.faults(board.stage(index, 1240, 740, TYPEFACES), TYPEFACES)).isEmpty();
      assertThat(Legibility.faults(board.slide(index, TYPEFACES), TYPEFACES)).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "path, cache-through, true",
    "path, write-then-delete, false",
    "side-by-side, cache-through, true",
    "machines, cache-through, true",
    "machines, write-then-delete, false"
  })
  void aCallThatTheCacheMakesLeavesFromItsNode(String view, String strategy, boolean byCache) {
    Drawing drawing =
        last(
            "use shards A B\nshow %s\nuse strategy %s\nstart R: get-user 1\nstep R\nstep R"
                .formatted(view, strategy));
    // Beside its twin, the side that goes through the cache is the lesson's own.
    Rect node = ((Shape.Box) own(drawing, "cache/frame").get(0).shape()).area();

    assertThat(node.inset(-4, -4).contains(tail(drawing, "message"))).isEqualTo(byCache);
  }

  @ParameterizedTest
  @CsvSource({
    "cache-through, start R: get-user 1;step R;step R",
    "write-behind, set-user 1 name Bo;flush"
  })
  void inTheSequenceItLeavesFromThatNodesLifeline(String strategy, String lines) {
    Drawing drawing =
        last("use shards A B\nuse strategy " + strategy + "\n" + lines.replace(';', '\n'));
    Shape.Line lifeline = (Shape.Line) own(drawing, "store cache/line").get(0).shape();

    assertThat(tail(drawing, "sequence/step").x()).isEqualTo(lifeline.points().get(0).x());
  }

  @Test
  void aNarrowPanelShowsTheColumnThatTheRaceWillChange() {
    Storyboard board =
        board(
            """
            add replica copy of db
            ```
            ```sql run
            CREATE TABLE stock (id INT PRIMARY KEY, description VARCHAR(20), remaining INT);
            INSERT INTO stock VALUES (1, 'teapot', 77)
            ```
            ```python run
            def buy():
                cache.get("k")
                db.execute("UPDATE stock SET remaining = remaining - 1 WHERE id = 1")
                cache.delete("k")
            ```
            ```run
            show side-by-side
            buy()
            """);

    assertThat(board.tour().stepIndexes().subList(1, 4))
        .allSatisfy(
            index ->
                assertThat(board.stage(index, 1240, 740, TYPEFACES).labels())
                    .extracting(Shape.Label::text)
                    .contains("77")
                    .doesNotContain("teapot"));
  }

  /** Where the last arrow in a part of the lesson's own side begins. */
  private static Point tail(Drawing drawing, String part) {
    return own(drawing, part).stream()
        .flatMap(
            mark ->
                mark.shape() instanceof Shape.Line it && it.arrow()
                    ? Stream.of(it)
                    : Stream.empty())
        .reduce((earlier, later) -> later)
        .orElseThrow()
        .points()
        .get(0);
  }

  private static List<Mark> own(Drawing drawing, String part) {
    return drawing.marks().stream()
        .filter(mark -> plain(mark).contains(part) && !plain(mark).contains("twin"))
        .toList();
  }

  private static String plain(Mark mark) {
    return mark.id().replaceAll("[0-9]+:", "");
  }

  private static Storyboard board(String commands) {
    String lesson = "```run\ngiven user 1 Ada\n" + commands + "\n```";
    return Played.board(
        Runner.play(LessonParser.parse("test.md", "Test", lesson), Engine.H2, true));
  }

  private static Drawing last(String commands) {
    Storyboard board = board(commands);
    return board.stage(board.tour().stops().size() - 1, 1240, 740, TYPEFACES);
  }
}
