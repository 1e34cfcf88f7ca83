package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.diagram.drawing.Hotspot;
import cachescope.lesson.LessonFiles;
import cachescope.lesson.Playback;
import cachescope.lesson.RaceNotes;
import cachescope.lesson.Runner;
import cachescope.lesson.Situation;
import cachescope.sim.search.Ruling;
import cachescope.system.store.Engine;
import cachescope.system.strategy.Strategies;
import cachescope.ui.model.Place;
import cachescope.ui.stage.StageView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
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

  private void clickOnStage(String command) {
    Hotspot spot =
        ask(stage()::drawing).hotspots().stream()
            .filter(it -> it.click().equals(Optional.of(command)))
            .findFirst()
            .orElseThrow();
    StageView stage = stage();
    clickOn(ask(() -> stage.toScreen(spot.area().centre())));
    settle();
  }

  @Test
  void aRuleThatIsOnlyDefinedIsOfferedCheckedAndPlayed() throws IOException {
    open(
        Files.writeString(
            folder.resolve("likes.md"),
            """
            ```python run
            def like(key):
                n = cache.get(key) or 0
                cache.set(key, n + 1)

            def counted(key):
                return cache.get(key) == len(replies)
            ```

            ```run
            start A: like("a")
            start B: like("a")
            ```
            """));
    unfold();
    click("#check");
    assertThat(text("#summary")).isEqualTo("4 of 6 schedules break counted(\"a\").");

    clickOnStage("play schedule 1");
    toEnd();
    Place end = ask(() -> desk.workbench().place().orElseThrow());
    assertThat(RaceNotes.ruling(end.playback(), end.stop()).map(Ruling::kept)).contains(false);
  }

  @Test
  void aChallengeOnARuleIsMetByHandAndIsWhatTheCheckAsks() throws IOException {
    open(
        Files.writeString(
            folder.resolve("challenge.md"),
            """
            ```python run
            def like():
                n = cache.get("a") or 0
                cache.set("a", n + 1)

            def counted(wanted):
                return cache.get("a") == wanted
            ```

            ```run
            crowd 2 L: like()
            challenge counted(2)
            ```
            """));
    List.of("step L1", "step L2", "step L1", "step L2").forEach(this::clickOnStage);
    assertThat(text("#challengeTitle")).contains("MET");

    click("#check");
    assertThat(text("#summary")).isEqualTo("4 of 6 schedules break counted(2).");
  }

  @Test
  void aRaceOnAReplicaIsCheckedAndItsDeliveriesArePlayed() {
    click("#sandbox");
    List.of(
            "add replica copy of db",
            "use reads replicas",
            "start R: get-user 1",
            "start W: set-user 1 name Grace")
        .forEach(this::enter);
    click("#check");
    assertThat(text("#summary")).isEqualTo("15 of 40 schedules end stale.");

    clickOnStage("play schedule 1");
    toEnd();
    Place end = ask(() -> desk.workbench().place().orElseThrow());
    assertThat(end.playback().statements()).anyMatch(it -> it.text().equals("deliver copy"));
    assertThat(end.state().isStale("user:1")).isTrue();
  }

  @Test
  void oneChoiceReplaysTheRaceBesideAnotherStrategy() {
    startRace();
    enter("run R until cache.set");
    enter("finish W");
    enter("step R");

    MenuButton replay = lookup("#replay").query();
    interact(
        () ->
            replay.getItems().stream()
                .filter(it -> it.getText().equals("write-then-delete-lease"))
                .findFirst()
                .orElseThrow()
                .fire());
    settle();
    toEnd();

    assertThat(drawn()).contains("1 of 10 ends stale", "0 of 10 end stale", "! stale", "✓ fresh");
  }

  @Test
  void cardsAndTheirNumbersScheduleARaceAndMeetAChallenge() {
    startRace();
    enter("challenge ends-stale");
    for (int click = 0; click < 2; click++) {
      clickOnStage("step R");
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
  void theCheckGivesRowsThatPlayAndALessonThatPasses() {
    startRace();
    click("#check");
    assertThat(text("#summary")).isEqualTo("1 of 10 schedules ends stale.");
    assertThat(drawn()).contains("1 of 10", "R read", "W delete").containsOnlyOnce("! stale");
    clickOnStage("play schedule 1");
    toEnd();
    assertThat(drawn()).contains("stale from here");
    click("#showSchedules");
    clickOnStage("play schedule 2");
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
    unfold();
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
