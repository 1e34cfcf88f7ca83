package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.diagram.Legibility;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.talk.Talks;
import cachescope.lesson.Course;
import cachescope.ui.keep.RunningOrder;
import cachescope.ui.stage.Fonts;
import cachescope.ui.stage.StageView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.util.Subscription;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the room sees, and what only the instructor does. */
class RoomWindowTest extends WindowTest {
  private static final Rectangle2D LAPTOP = new Rectangle2D(0, 0, 1920, 1080);
  private static final Rectangle2D WALL = new Rectangle2D(1920, 0, 1280, 720);

  @TempDir Path folder;

  private final List<Rectangle2D> screens = new ArrayList<>(List.of(LAPTOP));
  private Runnable plugged = () -> {};
  private StageView room;
  private Path lesson;

  @BeforeEach
  void openALesson() throws IOException {
    interact(
        () ->
            desk.projector()
                .use(
                    new Displays() {
                      @Override
                      public List<Rectangle2D> bounds() {
                        return screens;
                      }

                      @Override
                      public Subscription watch(Runnable changed) {
                        plugged = changed;
                        return Subscription.EMPTY;
                      }
                    }));
    interact(() -> desk.options().reducedMotion().set(true));
    lesson = Files.writeString(folder.resolve("talk.md"), Talks.LESSON);
    open(lesson);
    room = stage();
  }

  @AfterEach
  void endThePresentation() {
    interact(() -> desk.options().presenting().set(false));
  }

  private static String words(Drawing drawing) {
    return drawing.labels().stream().map(it -> it.text().strip()).collect(Collectors.joining(" "));
  }

  private String seen() {
    return words(ask(room::drawing));
  }

  private void next(int times) {
    for (int i = 0; i < times; i++) {
      key(KeyCode.PAGE_DOWN);
    }
  }

  private void clickWords(StageView view, String text) {
    Point at =
        ask(view::drawing).labels().stream()
            .filter(label -> label.text().equals(text))
            .findFirst()
            .orElseThrow()
            .area()
            .centre();
    clickOn(ask(() -> view.toScreen(at)));
    settle();
  }

  @Test
  void aClickerAloneGoesThroughQuestionAnswerTryAndRecap() {
    key(KeyCode.F5);
    assertThat(seen()).contains("A lost set The set fails", "Page 1 of 3");
    next(2);
    assertThat(seen()).contains("The writer cannot reach the cache. PREDICT");
    clickWords(room, "Grace");
    next(3);
    assertThat(seen()).contains("✗ Grace A hit never asks the database. ✓ Ada", "old name stays");
    next(1);
    assertThat(seen()).contains("TRY IT Restart the cache");
    next(1);
    assertThat(seen()).contains("Will the next read hit?").doesNotContain("forgets");
    key(KeyCode.PAGE_UP);
    assertThat(seen()).contains("TRY IT Restart the cache");
    next(1);
    toEnd();
    assertThat(seen()).contains("A restart forgets the old name.");
    next(1);
    assertThat(seen()).contains("Recap", "A failed set leaves the old value.");
    key(KeyCode.PAGE_UP);
    assertThat(seen()).contains("TRY IT");
    key(KeyCode.DOWN);
    assertThat(seen()).contains("Recap");
    next(1);
    assertThat(notice()).isEqualTo("That was the last lesson.");
  }

  @Test
  void aPressCountsWhileTheLessonsFileIsBeingLookedAt() {
    key(KeyCode.F5);
    next(6);
    assertThat(seen()).contains("TRY IT Restart the cache");

    interact(
        () -> {
          desk.workbench().reload();
          room.fireEvent(
              new KeyEvent(
                  KeyEvent.KEY_PRESSED, "", "", KeyCode.PAGE_DOWN, false, false, false, false));
        });
    settle();
    assertThat(seen()).contains("Will the next read hit?");
  }

  @Test
  void theEndLeadsToTheNextOfTheRunningOrderOrElseOfTheCourse() throws IOException {
    interact(() -> desk.screen().set(Screen.RUNNING_ORDER));
    answers.add(lesson);
    click("#addToOrder");
    click(RunningOrder.title("02-hit-and-miss"));
    assertThat(Files.readAllLines(dataFolder.resolve("running-order.txt")))
        .containsExactly("cachescope order 1", lesson.toString(), "02-hit-and-miss");
    RunningOrder nextDay = ask(() -> new RunningOrder(desk.stores().data()));
    settle();
    assertThat(ask(nextDay.lessons()::get)).containsExactly(lesson.toString(), "02-hit-and-miss");
    click("#presentOrder");
    toEnd();
    next(1);
    assertThat(seen()).isEqualTo("02  ·  The user system " + Course.open(Path.of("02")).title());
    assertThat(window.isFullScreen()).isTrue();

    interact(() -> desk.runningOrder().set(List.of()));
    toEnd();
    for (int press = 0; press < 20 && !seen().startsWith("03"); press++) {
      key(KeyCode.DOWN);
      next(seen().startsWith("03") ? 0 : 1);
    }
    assertThat(seen()).startsWith("03  ·");
    assertThat(window.isFullScreen()).isTrue();
  }

  @Test
  void withASecondScreenOnlyTheInstructorHasTheAnswerAndTheConsole() {
    screens.add(WALL);
    key(KeyCode.F5);
    Stage wall = (Stage) ask(() -> room.getScene().getWindow());
    assertThat(wall).isNotSameAs(window).matches(Stage::isFullScreen);
    assertThat(window.isFullScreen()).isFalse();
    assertThat(List.of("#title", "#console", "#lectern .clock")).allMatch(this::sees);
    next(2);
    assertThat(seen()).contains("PREDICT").doesNotContain("✓ Ada", "still there");
    assertThat(texts("#lectern .label")).contains("✓ Ada", "The old entry is still there.");
    assertThat(words(ask(lookup("#roomCopy").queryAs(StageView.class)::drawing))).isEqualTo(seen());
    String foreseen = words(ask(lookup("#nextBeat").queryAs(StageView.class)::drawing));
    next(1);
    assertThat(List.of(foreseen, seen())).allMatch(it -> it.contains("Step 2 of 4"));
    interact(() -> desk.workbench().run("restart cache"));
    settle();
    assertThat(ask(() -> wall.getScene().lookup("#ribbon").isVisible())).isTrue();
    assertThat(ask(() -> wall.getScene().lookup("#console"))).isNull();

    screens.remove(WALL);
    interact(plugged);
    assertThat(wall.isShowing()).isFalse();
    assertThat(window.isFullScreen()).isTrue();
    assertThat(ask(() -> room.getScene().getWindow())).isSameAs(window);
  }

  @Test
  @Tag("long")
  void theStageCanBeReadInTheWindowsOwnFontsAt720pAnd4k() {
    key(KeyCode.F5);
    open("14");
    for (int height : List.of(720, 2160)) {
      interact(() -> desk.workbench().jump(0));
      while (!ask(() -> desk.workbench().place().orElseThrow().atEnd())) {
        List<String> faults =
            ask(
                () -> {
                  room.resize(height * 16.0 / 9, height);
                  room.layout();
                  Drawing drawing = room.drawing();
                  assertThat(drawing.labels())
                      .allMatch(it -> it.style().size() * 1080 / drawing.height() >= 19.99);
                  return Legibility.faults(drawing, Fonts::width);
                });
        assertThat(faults).isEmpty();
        interact(() -> desk.workbench().move(1));
      }
    }
  }
}
