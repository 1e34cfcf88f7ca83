package cachescope.diagram.ring;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Fuzz;
import cachescope.Played;
import cachescope.diagram.Legibility;
import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Tween;
import cachescope.export.Typefaces;
import cachescope.lesson.Playback;
import cachescope.lesson.Tour;
import cachescope.lesson.command.View;
import cachescope.system.cluster.Scheme;
import cachescope.system.store.Engine;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RingAndSizingPicturesTest {
  private static final Typefaces FONTS = new Typefaces();

  private static Storyboard board(String script) {
    return new Storyboard(
        new Tour(Played.script(script.replace(';', '\n'), Engine.H2), Optional.empty()));
  }

  private static Drawing end(Storyboard board, int back) {
    return board.stage(board.tour().stops().size() - 1 - back, 1240, 740, FONTS);
  }

  private static List<String> texts(Drawing drawing) {
    return drawing.labels().stream().map(Shape.Label::text).toList();
  }

  private static void assertLegible(Storyboard board, boolean whole) {
    for (int stop = 0; stop < board.tour().stops().size(); stop++) {
      for (Rect page : List.of(new Rect(0, 0, 1240, 740), new Rect(0, 0, 1900, 1000))) {
        Drawing drawing = board.stage(stop, page.width(), page.height(), FONTS);
        assertThat(Legibility.faults(drawing, FONTS)).as(drawing.description()).isEmpty();
        assertThat(drawing.labels().stream().filter(label -> label.text().endsWith("…")))
            .as("what is cut short")
            .noneMatch(label -> whole || drawing.description().endsWith(label.whole()));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"01", "25", "26"})
  void theLessonsShowAllTheirTextInFull(String lesson) {
    Playback playback = Played.shipped(lesson);
    assertLegible(Played.board(playback), true);
  }

  @ParameterizedTest
  @CsvSource({"RING, Nothing is on the ring", "SIZING, Nothing is estimated"})
  void aLessonAboutSomethingElseGetsAHint(View view, String hint) {
    Storyboard board = Played.board(Played.script("get-user 1", Engine.H2), view);
    assertLegible(board, true);
    assertThat(texts(end(board, 0))).anyMatch(text -> text.startsWith(hint));
  }

  static IntStream seeds() {
    return IntStream.rangeClosed(1, Fuzz.rounds(6));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void noTextOverlapsOrLeavesTheStageInARandomRun(int seed) {
    Random random = new Random(seed);
    List<String> stems = List.of("", "s", "华东数据库分片", "W".repeat(150));
    StringBuilder script = new StringBuilder("show ring;ring new 1;");
    for (int i = 0; i < 25; i++) {
      String stem = stems.get(random.nextInt(stems.size()));
      String scheme = Scheme.WORDS.get(random.nextInt(Scheme.WORDS.size()));
      List<String> lines =
          List.of(
              "ring add " + stem + i,
              "ring add " + stem + i + ";ring remove " + stem + i,
              "ring key " + stem + i,
              "ring keys " + (1 + random.nextInt(i < 15 ? 12 : 3000)) + " " + stem,
              "ring scheme " + scheme,
              "ring compare " + (random.nextBoolean() ? "none" : scheme),
              "ring points " + (1 << random.nextInt(10)),
              "ring shards 64;ring shards " + (1 + random.nextInt(seed * 5)));
      script.append(lines.get(random.nextInt(lines.size()))).append(';');
    }
    assertLegible(board(script.toString()), false);
  }

  @Test
  void theLargestAndSmallestEstimatesFit() {
    assertLegible(
        board(
            "show sizing;estimate hits 0;estimate peak 1000;estimate reads 1M;estimate writes"
                + " 1e-20;estimate users 1e12;estimate writes 1M;estimate users 0"),
        false);
  }

  @Test
  void aMovedKeyIsNamedAndTravelsToItsNewShard() {
    Storyboard board = board("show ring;ring keys 12 user:;ring add D");
    assertThat(texts(end(board, 0))).contains("3 of 12", "user:9 A→D");
    Tween tween = new Tween(end(board, 1), end(board, 0));
    List<Double> path =
        DoubleStream.of(0, 0.75, 1)
            .mapToObj(
                time ->
                    tween.at(time).stream()
                        .filter(it -> it.id().endsWith("key user:9/chip"))
                        .findFirst())
            .map(pose -> ((Shape.Box) pose.orElseThrow().shape()).area().x())
            .toList();
    assertThat(path).isSorted().doesNotHaveDuplicates();
  }

  @Test
  void aHundredThousandKeysOn32ShardsTakeAFewHundredMarks() {
    Drawing drawing =
        end(board("show ring;ring new 31;ring points 1000;ring keys 100k;ring add"), 0);
    assertThat(drawing.marks()).hasSizeLessThan(600);
    assertThat(texts(drawing)).contains("AF", "31 → 32 shards · 100,000 keys");
  }

  @Test
  void thereIsASquareForEachMachine() {
    Drawing drawing =
        end(board("show sizing;estimate users 100M;estimate reads 100;estimate peak 3"), 0);
    assertThat(drawing.marks().stream().filter(mark -> mark.id().contains("/machine ")))
        .hasSize(348 + 35 + 4);
  }
}
