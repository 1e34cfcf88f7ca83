package cachescope.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Played;
import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.export.Typefaces;
import cachescope.lesson.Course;
import cachescope.lesson.LessonParser;
import cachescope.lesson.Playback;
import cachescope.lesson.Runner;
import cachescope.lesson.Stop;
import cachescope.lesson.Tour;
import cachescope.lesson.command.View;
import cachescope.system.model.Lang;
import cachescope.system.store.Engine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EveryFrameTest {
  private static final Typefaces TYPEFACES = new Typefaces();
  private static final List<Optional<View>> OWN_VIEW = List.of(Optional.empty());
  private static final List<Optional<View>> OTHER_VIEWS =
      Stream.of(View.values()).map(Optional::of).toList();

  static Stream<String> lessons() {
    return Course.entries().stream().map(Course.Entry::name);
  }

  @ParameterizedTest
  @MethodSource("lessons")
  @Tag("long")
  void everyFrameOfAShippedLessonCanBeRead(String name) {
    assertThat(faults(Played.shipped(name), OWN_VIEW)).isEmpty();
  }

  @Tag("long")
  @ParameterizedTest
  @MethodSource("lessons")
  void soCanItInEveryOtherView(String name) {
    assertThat(faults(Played.shipped(name), OTHER_VIEWS)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("lessons")
  @Tag("long")
  void soCanItsChineseInWhichNoEnglishSentenceIsLeft(String name) {
    Lang.use(Lang.ZH);
    try {
      Storyboard board = Played.board(Played.shipped(name));
      for (int index = 0; index < board.tour().stops().size(); index++) {
        Drawing slide = board.slide(index, TYPEFACES);
        assertThat(Legibility.faults(slide, TYPEFACES)).as("stop %d", index).isEmpty();
        assertThat(slide.description()).doesNotContainPattern("\\b(?:[Tt]he|is|has|and) [a-z]");
      }
    } finally {
      Lang.use(Lang.EN);
    }
  }

  @ParameterizedTest
  @MethodSource("lessons")
  @Tag("long")
  void whatAPageWillRunFirstIsAnnouncedInASentence(String name) {
    Playback playback = Played.shipped(name);
    Storyboard board = new Storyboard(new Tour(playback, Optional.empty()));
    List<Stop> stops = board.tour().stops();
    for (int index = 1; index < stops.size(); index++) {
      if (stops.get(index).isStep() && stops.get(index - 1).isRest()) {
        assertThat(board.slide(index - 1, TYPEFACES).description())
            .as(playback.statements().get(stops.get(index).statement()).text())
            .matches("Next: .*\\.");
      }
    }
  }

  @Test
  @Tag("long")
  void crowdsAndLongTextAreSummarised() {
    String name = "\"O'Brien <b> 张伟 " + "Wolfeschlegelsteinhausen ".repeat(6) + "\"";
    StringBuilder lines = new StringBuilder("use capacity 30\nuse ttl 400d\n");
    IntStream.rangeClosed(1, 40)
        .forEach(
            id ->
                lines.append(
                    "given user "
                        + id
                        + " "
                        + name
                        + "\ncache set "
                        + "k".repeat(id * 5)
                        + " "
                        + name
                        + "\n"));
    IntStream.rangeClosed(1, 7)
        .forEach(
            id ->
                lines.append(
                    "register "
                        + "u".repeat(id * 9)
                        + " pw\nlogin "
                        + "u".repeat(id * 9)
                        + " pw\nfollow 1 "
                        + id
                        + "\nbefriend 2 "
                        + id
                        + "\n"));
    lines.append(
        "use strategy lease-and-wait\n"
            + "crowd 25 WWWWWWWWWWWWWWWW: get-user 1\n"
            + "start W: set-user 1 city "
            + name
            + "\nstep *\nfinish *\n");
    String text = "# " + name + "\n\n## " + name + "\n\n```run\n" + lines + "```\n";
    Playback playback = Runner.play(LessonParser.parse("crowd.md", "crowd", text), Engine.H2, true);
    assertThat(faults(playback, OWN_VIEW)).isEmpty();
    assertThat(faults(playback, OTHER_VIEWS)).isEmpty();
  }

  @Test
  void theCheckItselfSeesOverlapClippingAndFaintText() {
    Sketch sketch = new Sketch(TYPEFACES);
    sketch.text("a", "first", TextStyle.BODY, Ink.TEXT, new Rect(0, 0, 100, 24), Align.LEFT);
    sketch.text("b", "second", TextStyle.BODY, Ink.TEXT, new Rect(10, 5, 100, 24), Align.LEFT);
    sketch.text("c", "third", TextStyle.BODY, Ink.BORDER, new Rect(180, 50, 100, 24), Align.LEFT);
    assertThat(Legibility.faults(sketch.finish(200, 100, ""), TYPEFACES))
        .contains("second overlaps first", "third is clipped", "third is faint in the light theme");
  }

  /** On the stage in each view, and in the lesson's own view on a slide too. */
  private static List<String> faults(Playback playback, List<Optional<View>> views) {
    Map<String, String> faults = new LinkedHashMap<>();
    for (Optional<View> view : views) {
      Storyboard board = new Storyboard(new Tour(playback, view));
      for (int index = 0; index < board.tour().stops().size(); index++) {
        List<Drawing> frames =
            new ArrayList<>(
                List.of(
                    board.stage(
                        index, Storyboard.LEAST_WIDTH, Storyboard.LEAST_HEIGHT, TYPEFACES)));
        if (view.isEmpty()) {
          frames.add(board.slide(index, TYPEFACES));
        }
        String place = view.map(View::word).orElse("own view") + ", stop " + index + ": ";
        frames.forEach(
            frame ->
                Legibility.faults(frame, TYPEFACES)
                    .forEach(fault -> faults.putIfAbsent(fault, place + fault)));
      }
    }
    return faults.values().stream().limit(20).toList();
  }
}
