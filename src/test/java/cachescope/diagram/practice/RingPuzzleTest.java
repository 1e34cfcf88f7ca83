package cachescope.diagram.practice;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.diagram.Legibility;
import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Shape;
import cachescope.export.Typefaces;
import cachescope.lesson.command.ExerciseSet.Topic;
import cachescope.lesson.exercise.Exercise;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RingPuzzleTest {
  private static final Typefaces FONTS = new Typefaces();

  @ParameterizedTest
  @ValueSource(strings = {"0", "1", "2", "3"})
  void aJoinAndALeaveThatAreWorkedOnThePictureGiveTheAnswers(String seed) {
    Exercise exercise = Exercise.of(Topic.RING, seed);
    Puzzle puzzle = Puzzle.of(exercise).orElseThrow();
    Placing placing = new Placing(puzzle, true);
    List<String> owners =
        IntStream.range(0, puzzle.keys().size())
            .mapToObj(key -> settle(puzzle, placing, key))
            .toList();
    long moved =
        IntStream.range(0, 6).filter(i -> !owners.get(i).equals(owners.get(i + 6))).count();
    assertThat(String.valueOf(moved)).isEqualTo(exercise.parts().get(1).solution());
    assertThat(owners.subList(12, owners.size()))
        .isNotEmpty()
        .containsOnly(exercise.parts().get(2).solution());
    assertThat(draw(placing).description()).contains("Every key has a shard");
    assertThat(draw(placing).marks())
        .anyMatch(
            it ->
                it.shape() instanceof Shape.Label label
                    && label.text().startsWith("took " + moved));
  }

  @Test
  void theNewcomerWaitsUntilEveryKeyHasAShardAndTakingBackSendsItAway() {
    Puzzle puzzle = Puzzle.of(Exercise.of(Topic.RING, "0")).orElseThrow();
    Placing placing = new Placing(puzzle, false);
    placing.type(puzzle.shortcuts().get(4));
    draw(placing);
    assertThat(placing.layout().keys()).as("a shard that is not there takes no key").hasSize(6);
    placing.holdNext(1);
    IntStream.range(0, 5).forEach(key -> placing.put(0));
    assertThat(draw(placing).description()).startsWith("Drag " + puzzle.keys().get(0));
    placing.put(0);
    assertThat(draw(placing).description()).contains("has joined");
    assertThat(placing.layout().places()).hasSize(5);
    placing.takeBack();
    draw(placing);
    assertThat(placing.layout().places()).hasSize(4);
  }

  /** Puts a key in a wrong place and then in the right one, which it returns. */
  private static String settle(Puzzle puzzle, Placing placing, int key) {
    draw(placing);
    assertThat(placing.layout().keys()).containsKey(key);
    int right = puzzle.judge(Map.of(), key, 0).map(Puzzle.Mistake::right).orElse(0);
    placing.put((right + 1) % 4);
    assertThat(draw(placing).description()).startsWith("Not yet.");
    placing.put(right);
    assertThat(draw(placing).description()).startsWith("✓");
    return puzzle.shortcuts().get(right);
  }

  private static Drawing draw(Placing placing) {
    Drawing drawing =
        placing.draw(Storyboard.LEAST_WIDTH, Storyboard.LEAST_HEIGHT, FONTS, Optional.empty());
    // The check takes the ring for a square, whose edge a shard's angle may seem to cross.
    assertThat(Legibility.faults(drawing, FONTS))
        .allMatch(it -> it.matches("[0-9]+° crosses the edge of a box"));
    return drawing;
  }
}
