package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.diagram.drawing.Hotspot;
import cachescope.lesson.LessonFiles;
import cachescope.lesson.Playback;
import cachescope.lesson.Runner;
import cachescope.lesson.Situation;
import cachescope.system.store.Engine;
import cachescope.system.strategy.Strategies;
import cachescope.ui.stage.StageView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RaceWindowTest extends WindowTest {
  @TempDir Path folder;

  private void startRace() {
    click("#sandbox");
    click("#paused");
    click("Read");
    click("Set name");
  }

  @Test
  void cardsAndTheirNumbersScheduleARaceAndMeetAChallenge() {
    startRace();
    enter("challenge ends-stale");
    for (int click = 0; click < 2; click++) {
      Hotspot card =
          ask(stage()::drawing).hotspots().stream()
              .filter(spot -> spot.click().equals(Optional.of("step R")))
              .findFirst()
              .orElseThrow();
      StageView stage = stage();
      clickOn(ask(() -> stage.toScreen(card.area().centre())));
      settle();
    }
    assertThat(text("#challengeTitle")).isEqualTo("CHALLENGE");
    for (char number : "221".toCharArray()) {
      write(number);
      settle();
    }
    assertThat(drawn()).contains("stale from here");
    assertThat(text("#challengeTitle")).contains("MET");
  }

  @Test
  void theCheckGivesTilesThatPlayAndALessonThatPasses() {
    startRace();
    click("#check");
    assertThat(text("#summary")).isEqualTo("1 of 10 schedules ends stale.");
    assertThat(texts(".tile-button")).hasSize(10).containsOnlyOnce("!");
    click("!");
    toEnd();
    assertThat(drawn()).contains("stale from here");
    click(".good");
    toEnd();
    assertThat(drawn()).doesNotContain("! stale");

    Path file = folder.resolve("bad.md");
    answers.add(file);
    click("#saveShortest");
    Playback saved = Runner.play(LessonFiles.read(file), Engine.HSQLDB);
    assertThat(saved.checks()).isNotEmpty();
    assertThat(saved.failures()).isEmpty();
  }

  @Test
  void aStrategyFromTheEditorIsCheckedLikeAnyOtherAndABadOneIsRefusedWithItsLine() {
    click("#sandbox");
    click("#editStrategy");
    fill("#steps", "define strategy mine\nwrite:\ncache.delete\ndb.wrte\nend");
    click("#define");
    assertThat(text("#problem")).startsWith("Line 4: ").contains("db.write");
    fill("#steps", "define strategy mine\nwrite:\ncache.delete\ndb.write\nend");
    click("#define");
    enter("start R: get-user 1");
    enter("start W: set-user 1 name Grace");
    click("#check");
    assertThat(text("#summary")).isEqualTo("6 of 10 schedules end stale.");
  }

  @Test
  void aLongCheckCanBeCancelledAndThenClaimsNothing() {
    click("#sandbox");
    enter("crowd 8 R: get-user 1");
    IntStream.rangeClosed(1, 8)
        .forEach(writer -> enter("start W" + writer + ": set-user 1 name N" + writer));
    interact(lookup("#check").queryButton()::fire);
    await(() -> window.getScene().lookup("#schedules #progress").isVisible());
    interact(from(lookup("#schedules").<Node>query()).lookup("Cancel").queryButton()::fire);
    settle();
    assertThat(sees("#summary")).isFalse();
    assertThat(notice()).isEmpty();
  }

  @Test
  void aLessonOffersTheCheckWhileItsRaceIsOnAndNotAfter() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("race.md"),
            """
            ## The race

            ```run
            given user 1 Ada
            start R: get-user 1
            start W: set-user 1 name Grace
            finish *
            ```

            ## Something else

            ```run
            get-user 1
            ```
            """);
    open(file);
    assertThat(sees("#schedules")).isTrue();

    toEnd();
    assertThat(sees("#schedules")).isFalse();
  }

  @Test
  void aCellOfTheGridPlaysItsBadSchedule() {
    click("Strategy grid");
    assertThat(texts(".cell-button"))
        .hasSize(Strategies.BUILT_IN.size() * Situation.values().length);
    click("!  6 of 10 end stale");
    toEnd();
    assertThat(drawn()).contains("cache-aside · delete-then-write", "stale from here");
  }

  @Test
  void aRequestAloneIsOfferedTheCheckOnlyIfItUsesTheCache() {
    click("#sandbox");
    enter("get-user 1");
    enter("start F: befriend 1 2");
    assertThat(sees("#schedules")).isFalse();
    enter("start G: befriend 2 1");
    assertThat(sees("#schedules")).isTrue();
    enter("finish *");
    enter("start W: set-user 1 name Grace");
    assertThat(sees("#schedules")).isTrue();
  }
}
