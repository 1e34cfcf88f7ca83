package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.diagram.drawing.Shape;
import cachescope.diagram.practice.Puzzle;
import cachescope.lesson.Playback;
import cachescope.lesson.command.ExerciseSet.Topic;
import cachescope.lesson.exercise.Exercise;
import cachescope.sim.lanes.Contest;
import cachescope.sim.lanes.Lanes;
import cachescope.sim.lanes.Ledger;
import cachescope.sim.lanes.Turn;
import cachescope.ui.stage.StageView;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.event.ActionEvent;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An exercise worked on its picture. */
class PlacingWindowTest extends WindowTest {
  @BeforeEach
  void practise() {
    interact(() -> desk.options().reducedMotion().set(true));
    interact(() -> desk.screen().set(Screen.PRACTICE));
    settle();
  }

  @Test
  void anyEmptySlotWillDoAndAFirstMistakeGetsAHint() {
    Contest contest = contest();
    List<String> keys = contest.sequence().keys();
    int second = keys.get(0).equals(keys.get(1)) ? 2 : 1;
    write("3".repeat(second));
    assertThat(keys.get(second)).isNotEqualTo(keys.get(0));
    assertThat(caption()).startsWith("✓ Right. Request " + (second + 1));

    write("3");
    assertThat(caption())
        .startsWith("Not yet. Does any key have to leave yet? Request " + (second + 1));
    key(KeyCode.BACK_SPACE);
    assertThat(caption()).startsWith("Request " + second);
  }

  @Test
  void aTableThatIsFilledByClicksHasTheMissesOfTheAnswer() {
    Contest contest = contest();
    Ledger ledger = new Ledger();
    for (Turn turn : contest.turns(contest.lanes().get(0))) {
      ledger.add(turn);
      int slot = ledger.entry(turn.key()).orElseThrow().slot();
      Point2D cell = centreOf("slot" + slot + "/target");
      drag(cell, cell);
      assertThat(caption()).startsWith("✓");
    }
    assertThat(caption()).contains("The table is full");
    fill("#answer-b", "0" + Collections.frequency(drawn(), "miss") + "个");
    click("#checkAnswers");
    assertThat(texts(".verdict"))
        .containsExactly("✗ No answer yet.", "✓ Right.", "✗ No answer yet.");
  }

  @Test
  void aKeyIsDraggedToItsShardOrSentThereByItsLetter() {
    click(Topic.RING.title());
    Exercise exercise = Exercise.of(Topic.RING, "practice", "", "0");
    List<String> shards = Puzzle.of(exercise).orElseThrow().shortcuts();
    String right = exercise.parts().get(0).solution();
    List<String> wrong = shards.stream().filter(it -> !it.equals(right)).toList();

    write(wrong.get(0).toLowerCase(Locale.ROOT));
    assertThat(caption()).startsWith("Not yet. Start at").doesNotContain(" " + right + ",");
    write(wrong.get(1));
    assertThat(caption()).startsWith("✗").contains("the first shard is " + right);

    click("#takeBack");
    key(KeyCode.DOWN);
    drag(centreOf("key0/chip"), centreOf("shard" + shards.indexOf(right) + "/disc"));
    assertThat(caption()).startsWith("✓ Right.");
  }

  @Test
  void aKeyIsDraggedToAShardThatJoins() {
    click(Topic.RING.title());
    Puzzle puzzle = Puzzle.of(Exercise.of(Topic.RING, "practice", "", "0")).orElseThrow();
    for (int key = 0; key < 12; key++) {
      int right = puzzle.judge(Map.of(), key, 0).map(Puzzle.Mistake::right).orElse(0);
      if (right == 4) {
        drag(centreOf("key" + (key - 6) + "/chip"), centreOf("shard4/box"));
      } else {
        write(puzzle.shortcuts().get(right));
      }
      assertThat(caption()).startsWith("✓ Right.");
    }
    assertThat(caption()).contains("has left");
  }

  @Test
  void setWorkIsNotJudged() throws IOException {
    open(
        Files.writeString(dataFolder.resolve("set.md"), "# Set\n```run\nexercise eviction 1\n```"));
    click("#startExercises");
    fill("#student", "s1");
    interact(() -> lookup("#student").query().fireEvent(new ActionEvent()));
    settle();
    interact(stage()::requestFocus);
    write("1111");
    assertThat(caption()).startsWith("Request 5 ");
  }

  private static Contest contest() {
    Playback run = Exercise.of(Topic.EVICTION, "practice", "", "0").solution();
    return Lanes.of(run.trace().stateAt(run.stops().get(0).main().position())).contest();
  }

  private Point2D centreOf(String id) {
    StageView stage = stage();
    return ask(
        () ->
            stage.drawing().marks().stream()
                .filter(mark -> mark.id().endsWith(id))
                .map(mark -> stage.toScreen(((Shape.Box) mark.shape()).area().centre()))
                .findFirst()
                .orElseThrow());
  }

  private void drag(Point2D from, Point2D to) {
    interact(() -> new Robot().mouseMove(from));
    interact(() -> new Robot().mousePress(MouseButton.PRIMARY));
    interact(() -> new Robot().mouseMove(to));
    interact(() -> new Robot().mouseRelease(MouseButton.PRIMARY));
  }
}
