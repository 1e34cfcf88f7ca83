package cachescope.diagram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.Played;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Shape;
import cachescope.export.Typefaces;
import cachescope.lesson.LessonParser;
import cachescope.lesson.Playback;
import cachescope.lesson.Runner;
import cachescope.lesson.command.Script;
import cachescope.lesson.command.Statement;
import cachescope.system.store.Engine;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrafficPictureTest {
  private static final Typefaces TYPEFACES = new Typefaces();

  private static final String CODE =
      """
      ```python run
      def page(spread):
          for id in range(20):
              if cache.get(id) is None:
                  cache.set(id, db.one("SELECT 1 FROM users"), ttl=10 + id % spread)
      ```
      given user 1 Ada
      show traffic
      """;

  private static Playback play(String lines) {
    List<String> statements =
        Script.parse("test", 1, CODE + lines).stream().map(Statement::text).toList();
    return Runner.play(
        LessonParser.parse("test.md", "test", "# Test\n\n" + Script.markdown(statements)),
        Engine.H2);
  }

  private static Drawing last(Playback playback) {
    Storyboard board = Played.board(playback);
    return board.slide(board.tour().stops().size() - 1, TYPEFACES);
  }

  @Test
  void aRepeatedRequestIsOneStepThatCountsAllItsOperations() {
    Playback playback = play("every 1s for 30s: page(1)");
    assertThat(Played.board(playback).tour().steps()).isEqualTo(1);
    // All 20 keys miss at 0, 10 and 20 seconds, and hit in the 27 other seconds.
    assertThat(last(playback).description()).endsWith("540 hits and 60 queries.");
  }

  @Test
  void spreadLifetimesLowerThePeakOfQueries() {
    Drawing together = last(play("page(1)\nwait 1s\nevery 1s for 19s: page(1)"));
    Drawing spread = last(play("page(10)\nwait 1s\nevery 1s for 19s: page(10)"));
    assertThat(peaks(together)).containsExactly("peak 20", "peak 20");
    assertThat(peaks(spread)).containsExactly("peak 20", "peak 2");
    assertThat(spread.labels())
        .extracting(Shape.Label::text)
        .contains("Simulated time, in seconds");
  }

  private static List<String> peaks(Drawing drawing) {
    return drawing.labels().stream()
        .map(Shape.Label::text)
        .filter(it -> it.startsWith("peak"))
        .toList();
  }

  @Test
  void whatARepeatedRequestSendsRunsToo() {
    Playback playback =
        play(
            """
            ```python run
            def ask(name):
                send(page, 1)
            ```
            use servers s1 s2
            every 1s for 3s: on s2: ask("a b")
            """);
    assertThat(last(playback).description()).endsWith("40 hits and 20 queries.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0s for 1s", "2s for 5s", "1ms for 1h", "1s for 0s"})
  void anIntervalThatDoesNotDivideTheTimeIsRefused(String times) {
    assertThatThrownBy(() -> play("every " + times + ": page(1)"))
        .hasMessageContaining("exactly, 1 to 1000 times");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "wait 1s",
        "wait 9000d\nevery 1ms for 200ms: get-user 1",
        "every 1d for 2d: get-user 1\nwait 30000d\nevery 1s for 5s: get-user 1"
      })
  void itCanBeReadOverAnyLengthOfTime(String lines) {
    assertThat(Legibility.faults(last(play(lines)), TYPEFACES)).isEmpty();
  }
}
