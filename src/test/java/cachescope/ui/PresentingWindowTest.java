package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Theme;
import cachescope.ui.model.Preferences;
import cachescope.ui.stage.StageView;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PresentingWindowTest extends WindowTest {
  @BeforeEach
  void openALesson() {
    open("02");
    interact(
        () ->
            desk.workbench()
                .jump(desk.workbench().place().orElseThrow().tour().stepIndexes().get(1)));
  }

  private double largestText() {
    return ask(stage()::drawing).labels().stream()
        .mapToDouble(label -> label.style().size())
        .max()
        .orElseThrow();
  }

  @Test
  void f5LeavesTheStageAloneWithALargerCaptionAndEscapeEndsIt() {
    double usual = largestText();
    key(KeyCode.F5);
    assertThat(window.isFullScreen()).isTrue();
    assertThat(List.of("#next", "#sandbox", "#title", "#topics")).noneMatch(this::sees);
    assertThat(largestText()).isGreaterThan(usual * 1.3);
    write('p');
    assertThat(sees("#title")).isTrue();
    write('/');
    assertThat(sees("#console")).isTrue();
    key(KeyCode.ESCAPE);
    assertThat(sees("#console")).isFalse();
    key(KeyCode.ESCAPE);
    assertThat(window.isFullScreen()).isFalse();
    assertThat(sees("#next")).isTrue();
  }

  @Test
  void aClickLightsAPartAndZoomGoesToIt() {
    key(KeyCode.F5);
    StageView stage = stage();
    Point name =
        ask(stage::drawing).labels().stream()
            .filter(label -> label.text().equals("Cache"))
            .findFirst()
            .orElseThrow()
            .area()
            .centre();
    clickOn(ask(() -> stage.toScreen(name)));
    Rect lit = ask(stage.lens()::spot).orElseThrow();
    assertThat(stage.drawing().textsIn(lit)).contains("Cache").doesNotContain("Database");
    double before = ask(() -> stage.toScreen(name).distance(stage.toScreen(name.plus(100, 0))));
    write("++");
    assertThat(ask(() -> stage.toScreen(name).distance(stage.toScreen(name.plus(100, 0)))) / before)
        .isCloseTo(1.25 * 1.25, within(0.01));
    assertThat(ask(() -> stage.screenToLocal(stage.toScreen(lit.centre()))))
        .matches(stage.getLayoutBounds()::contains);
    key(KeyCode.ESCAPE);
    assertThat(stage.lens().spot()).isEmpty();
    assertThat(window.isFullScreen()).isTrue();
    key(KeyCode.ESCAPE);
  }

  @Test
  void theKeysAreListedAndReachViewsAndFaults() {
    write('?');
    assertThat(sees("Next step")).isTrue();
    key(KeyCode.ESCAPE);
    assertThat(sees("Next step")).isFalse();
    write('m');
    click("restart cache");
    assertThat(caption()).startsWith("The cache restarts.");
    write('v');
    assertThat(drawn()).contains("cache-through");
  }

  @Test
  void reducedMotionMovesNothingAndSettingsAreKept() {
    click("#settings");
    click("Reduce motion");
    click("#settings");
    click("#dark");
    StageView stage = stage();
    assertThat(
            ask(
                () -> {
                  desk.workbench().move(1);
                  return stage.isMoving();
                }))
        .isFalse();
    assertThat(Preferences.read(dataFolder))
        .isEqualTo(new Preferences(Theme.DARK, true, Optional.empty()));
  }

  @Test
  void theRoomIsToldOfAChallengeAndOfAWhatIfWhileThePageIsAway() {
    key(KeyCode.F5);
    assertThat(sees("#ribbon")).isFalse();
    open("10");
    toEnd();
    while (!drawn().contains("CHALLENGE")) {
      key(KeyCode.RIGHT);
    }
    assertThat(String.join(" ", drawn())).contains("Leave the cache stale.");

    write('1');
    settle();
    assertThat(texts("#ribbon .eyebrow")).containsExactly("WHAT IF");
    assertThat(drawn()).contains("CHALLENGE");
    write('p');
    assertThat(sees("#ribbon")).isFalse();
    write('p');
    click("#ribbonBack");
    assertThat(sees("#ribbon")).isFalse();
    assertThat(drawn()).contains("CHALLENGE");
    key(KeyCode.ESCAPE);
    assertThat(sees("#ribbon")).isFalse();
  }

  @Test
  void theSpotlightReachesPartsWithNoBoxAndLeavesTheCaptionLit() {
    key(KeyCode.F5);
    for (List<String> run :
        List.of(
            List.of("ring key 120", "show ring", "Keys on each shard"),
            List.of("sequence a b a", "show slots", "slot 1"))) {
      interact(() -> desk.workbench().run(run.get(0) + "\n" + run.get(1)));
      settle();
      toEnd();
      write("ss");
      StageView stage = stage();
      Drawing drawing = ask(stage::drawing);
      Rect lit = ask(stage.lens()::spot).orElseThrow();
      assertThat(drawing.textsIn(lit)).contains(run.get(2));

      Node shade = ask(() -> stage.lookup("Path.shade"));
      Predicate<Point> dark = point -> ask(() -> shade.contains(point.x(), point.y()));
      assertThat(List.of(lit.centre(), drawing.captions().get(0).centre())).noneMatch(dark);
      assertThat(drawing.parts().get(0).centre()).matches(dark);
    }
    key(KeyCode.ESCAPE, KeyCode.ESCAPE);
  }
}
