package cachescope.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.diagram.drawing.Shape;
import cachescope.export.Typefaces;
import cachescope.lesson.LessonParser;
import cachescope.lesson.Runner;
import cachescope.system.store.Engine;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The totals above the stage are of what the room has watched since the scene was set. */
class SceneTotalsTest {
  private static final Typefaces TYPEFACES = new Typefaces();
  private static final String FILLED = "```run silent\ngiven users 2\nget-user 1\n```\n";

  @Test
  void aSilentStepStartsThemAgain() {
    Storyboard board =
        board(
            "```run\ngiven users 2\ncache get k\n```\n## Two\n```run silent\nget-user 1\n```\n"
                + "```run\nget-user 1\n```");

    assertThat(IntStream.range(0, 4).mapToObj(index -> totals(board, index).get(0)))
        .containsExactly(
            "0 hits · 0 misses · 0 queries · 0 writes",
            "0 hits · 1 miss · 0 queries · 0 writes",
            "this scene: 0 hits · 0 misses · 0 queries · 0 writes",
            "this scene: 1 hit · 0 misses · 0 queries · 0 writes");
  }

  @Test
  void aSilentBlockWithNoStepDoesNot() {
    assertThat(atEnd("```run\ngiven users 2\nget-user 1\n```\n```run silent\nuse ttl 5s\n```"))
        .containsExactly("0 hits · 1 miss · 1 query · 0 writes");
  }

  @Test
  void eachSideOfAComparisonLeavesOutItsOwnSilentSteps() {
    String compare = "```run\ncompare strategy write-then-set\n```\n";
    String read = "```run\nget-user 1\n```\n";
    String written = "```run silent\nset-user 1 name Bo\nget-user 1\n```\n";

    for (String lesson : List.of(FILLED + compare + read, FILLED + compare + written + read)) {
      assertThat(atEnd(lesson))
          .hasSize(2)
          .allMatch(text -> text.endsWith("1 hit · 0 misses · 0 queries · 0 writes"));
    }
  }

  @Test
  void aComparisonStartsThemAgainAndLeavesThemRoomBesideALongName() {
    assertThat(
            atEnd(
                "```run\n"
                    + "given users 2\n"
                    + "get-user 1\n"
                    + "compare strategy write-then-delete-lease\n"
                    + "get-user 2\n"
                    + "```"))
        .hasSize(2)
        .allMatch(text -> text.endsWith("0 hits · 1 miss · 1 query · 0 writes"));
  }

  private static Storyboard board(String lesson) {
    return Played.board(
        Runner.play(LessonParser.parse("test.md", "Test", lesson), Engine.H2, true));
  }

  private static List<String> atEnd(String lesson) {
    Storyboard board = board(lesson);
    return totals(board, board.tour().stops().size() - 1);
  }

  private static List<String> totals(Storyboard board, int index) {
    return board.stage(index, 1240, 740, TYPEFACES).marks().stream()
        .filter(mark -> mark.id().endsWith("tally"))
        .map(mark -> ((Shape.Label) mark.shape()).text())
        .toList();
  }
}
