package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.lesson.command.Statement;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RingWindowTest extends WindowTest {
  @BeforeEach
  void openTheRing() {
    interact(desk.workbench()::openSandbox);
    settle();
    click("Ring");
  }

  private void choose(String box, String word) {
    ComboBox<String> choices = lookup(box).queryComboBox();
    interact(() -> choices.setValue(word));
    settle();
    toEnd();
  }

  private List<String> commands() {
    return ask(() -> desk.workbench().place().orElseThrow().playback().statements()).stream()
        .map(Statement::text)
        .filter(line -> line.startsWith("ring") || line.startsWith("estimate"))
        .toList();
  }

  @Test
  void everyControlIsACommand() {
    choose("#scheme", "modulo");
    choose("#compared", "jump");
    use("+ 10");
    use("#placeKey");
    use("#placeKey");
    fill("#newShard", "far east");
    use("#addShard");
    assertThat(drawn()).contains("9 of 12", "Jump hash");
    use("#removeShard");
    fill("#shardCount", "32");
    use("#setShards");
    use("#clearKeys");
    assertThat(commands())
        .containsExactly(
            "ring scheme modulo",
            "ring compare jump",
            "ring keys 10",
            "ring key 11",
            "ring key 12",
            "ring add \"far east\"",
            "ring remove \"far east\"",
            "ring shards 32",
            "ring clear");
  }

  @Test
  void aDragOfTheSliderIsOneStepAndGoingBackIsNone() {
    use("+ 1,000");
    Slider slider = lookup("#points").queryAs(Slider.class);
    drag(ask(() -> slider.lookup(".thumb"))).moveBy(90, 0).dropBy(400, 0);
    settle();
    toEnd();
    assertThat(drawn()).contains("Hashed ring, 1,000 points each");
    key(KeyCode.LEFT);
    toEnd();
    key(KeyCode.PAGE_UP, KeyCode.PAGE_UP);
    assertThat(text("#pointsLabel")).isEqualTo("1 virtual node a shard");
    assertThat(commands())
        .containsExactly("ring keys 1000 user:", "ring points 1000", "ring points 500");
  }

  @Test
  void aRepeatedNameIsRefusedAndKeptForMending() {
    fill("#newShard", "A");
    use("#addShard");
    assertThat(notice()).contains("already a shard called \"A\"");
    assertThat(lookup("#newShard").queryTextInputControl().getText()).isEqualTo("A");
    assertThat(commands()).isEmpty();
  }

  @Test
  void aShardOnTheStageOffersToLeave() {
    Point2D place =
        ask(
            () ->
                stage().drawing().labels().stream()
                    .filter(label -> label.text().equals("A"))
                    .map(label -> stage().toScreen(label.area().centre()))
                    .findFirst()
                    .orElseThrow());
    clickOn(place, MouseButton.SECONDARY);
    use("ring remove A");
    assertThat(caption()).startsWith("A leaves.");
  }

  @Test
  void theCalculatorRunsOnlyWhatChangedAndKeepsAMistakeForMending() {
    click("Sizing");
    click("#calculate");
    assertThat(drawn()).contains("115,741", "348");
    fill("#estimate-reads", "10");
    fill("#estimate-hits", "lots");
    click("#calculate");
    assertThat(text("#problem")).startsWith("The percentage of reads that hit the cache must be");
    fill("#estimate-hits", "90%");
    click("#calculate");
    assertThat(commands())
        .hasSize(6)
        .endsWith("estimate peak 3", "estimate reads 10", "estimate hits 90%");
    assertThat(drawn()).contains("3,472");
    fill("#estimate-hits", "");
    click("#calculate");
    assertThat(commands()).endsWith("estimate hits none");
    assertThat(drawn()).doesNotContain("Misses");
  }
}
