package cachescope.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Theme;
import cachescope.export.Format;
import cachescope.export.SlideExport;
import cachescope.export.Typefaces;
import cachescope.lesson.LessonParser;
import cachescope.lesson.Runner;
import cachescope.lesson.Tour;
import cachescope.lesson.command.View;
import cachescope.system.model.Lang;
import cachescope.system.store.Engine;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SchedulesPictureTest {
  private static final Typefaces TYPEFACES = new Typefaces();

  private static final String LESSON =
      """
      # Checks

      ## Of every kind

      ```python run
      def like(key):
          n = cache.get(key) or 0
          cache.set(key, n + 1)

      def churn(key):
          for i in range(45):
              cache.set(key, i)

      def spin():
          while cache.get("never") is None:
              pass

      def every_like_that_was_answered_is_counted(key):
          \"""Every like that was answered is in the count, however the requests that make
          them happen to overlap, and whichever of them is the first to reach the cache.\"""
          return cache.get(key) == len(replies)
      ```

      ```run
      given user 1 Ada
      use strategy delete-then-write
      start R: get-user 1
      start W: set-user 1 name Grace
      check ends-stale
      check deadlock faults 2
      check logged-out
      finish *
      crowd 3 L: like("a")
      check every_like_that_was_answered_is_counted("a")
      finish *
      start WWWWWWWWWWWWWWWWWWWW: churn("b")
      start B: like("b")
      check every_like_that_was_answered_is_counted("b")
      finish *
      restart cache
      add replica copy of db
      use reads replicas
      crowd 2 R: get-user 1
      start W1: set-user 1 name Ken
      start W2: set-user 1 name Joan
      check ends-stale
      finish *
      start S: spin()
      check every_like_that_was_answered_is_counted("c")
      ```
      """;

  private static final Storyboard BOARD =
      new Storyboard(
          new Tour(
              Runner.play(LessonParser.parse("checks.md", "checks", LESSON), Engine.H2),
              Optional.of(View.SCHEDULES)));

  private static Drawing check(int number) {
    return BOARD.stage(BOARD.tour().pictureIndexes().get(number - 1), 1280, 740, TYPEFACES);
  }

  private static List<String> texts(int number) {
    return check(number).labels().stream().map(Shape.Label::text).toList();
  }

  @Test
  void aSmallRaceShowsEveryScheduleWithTheBadOnesFirst() {
    assertThat(texts(1))
        .filteredOn(it -> it.matches("[!✓] .*"))
        .containsExactlyElementsOf(
            Stream.concat(
                    Collections.nCopies(6, "! stale").stream(),
                    Collections.nCopies(4, "✓ fresh").stream())
                .toList());
    assertThat(texts(1)).contains("6 of 10", "Every schedule", "delete-then-write");
    assertThat(check(1).commandOf("7")).contains("play schedule 7");
    assertThat(check(1).description()).startsWith("A schedule ends stale exactly when");
  }

  @Test
  void aSafeCheckShowsItsZeroAndItsBounds() {
    assertThat(String.join(" ", texts(2)))
        .contains("0 of ", "A sample of the schedules", "up to 2 faults");
  }

  @Test
  void aCheckThatProvesNothingTicksNothing() {
    assertThat(texts(3)).contains("nothing checked", "?").noneMatch(it -> it.startsWith("✓"));
    assertThat(texts(7)).contains("stopped early").noneMatch(it -> it.startsWith("✓"));
  }

  @Test
  void threeLikesFallIntoAGroupForEachPair() {
    assertThat(check(4).description()).startsWith("The bad schedules share no ordering");
    assertThat(
            BOARD
                .tour()
                .checkAt(BOARD.tour().stops().get(BOARD.tour().pictureIndexes().get(3)))
                .orElseThrow()
                .outcome()
                .explanation()
                .why()
                .patterns())
        .hasSize(3);
  }

  @ParameterizedTest
  @EnumSource(Lang.class)
  void everyKindOfCheckCanBeReadFrom720pTo4K(Lang language) {
    Lang.use(language);
    try {
      for (int index : BOARD.tour().pictureIndexes()) {
        for (Drawing drawing :
            List.of(
                BOARD.slide(index, TYPEFACES),
                BOARD.stage(index, Storyboard.LEAST_WIDTH, Storyboard.LEAST_HEIGHT, TYPEFACES),
                BOARD.stage(index, 1280, 720, 36, TYPEFACES),
                BOARD.stage(index, 3840, 2160, TYPEFACES))) {
          assertThat(Legibility.faults(drawing, TYPEFACES))
              .as("stop %d at %s", index, drawing.width())
              .isEmpty();
        }
      }
    } finally {
      Lang.use(Lang.EN);
    }
  }

  @Test
  void anExportOfThisViewHasAPictureForEachCheck() {
    SlideExport export =
        new SlideExport(BOARD, Format.SVG, SlideExport.allSteps(BOARD.tour()), 1, Theme.LIGHT);

    assertThat(export.names()).hasSize(7).startsWith("checks-check-01.svg");
  }
}
