package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.system.store.Engine;
import cachescope.ui.stage.StageView;
import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoadWindowTest extends WindowTest {
  @TempDir Path folder;

  private static boolean loadRuns() {
    return Thread.getAllStackTraces().keySet().stream()
        .anyMatch(thread -> thread.getName().startsWith("load-client"));
  }

  private void openTool() {
    interact(() -> desk.screen().set(Screen.LOAD));
    settle();
  }

  private void awaitDrawn(String text) {
    StageView stage = stage();
    await(() -> stage.drawing().labels().stream().anyMatch(label -> label.text().contains(text)));
  }

  @Test
  void emptyingTheCacheSaturatesTheDatabaseAndThePictureCanBeSaved() throws IOException {
    openTool();
    awaitDrawn("SQL/s");
    interact(() -> lookup("#delay .slider").queryAs(Slider.class).increment());
    awaitDrawn("20 ms added delay");
    click("#empty");
    assertThat(drawn()).contains("cache emptied");
    awaitDrawn("! saturated");

    click("Stop");
    assertThat(loadRuns()).isFalse();
    assertThat(drawn()).contains("cache emptied");
    Path file = folder.resolve("load.png");
    answers.add(file);
    click("#savePicture");
    assertThat(ImageIO.read(file.toFile()).getWidth()).isEqualTo(1920);
  }

  @Test
  void withNoCacheThereIsNothingToEmptyOrSize() {
    openTool();
    assertThat(sees("#memcached")).isFalse();
    click("No cache");
    assertThat(drawn()).contains("No cache", "no cache");
    assertThat(lookup("#empty").query().isDisabled()).isTrue();
    assertThat(lookup("#capacity").query().isDisabled()).isTrue();
    awaitDrawn("With no cache");

    drag("#skew .thumb").moveBy(-40, 0).dropBy(-95, 0);
    settle();
    assertThat(drawn()).filteredOn(text -> text.startsWith("skew")).containsExactly("skew 0");
  }

  @Test
  void itRunsTheSandboxsStrategyOrItsDefs() {
    interact(() -> desk.workbench().openSandbox());
    settle();
    interact(
        () ->
            desk.workbench()
                .run(
                    """
                    use strategy lease-and-wait
                    ```python run
                    def name(id):
                        return db.one("SELECT name FROM users WHERE id = ?", id)
                    ```
                    """));
    settle();
    openTool();
    awaitDrawn("lease-and-wait on Caffeine");
    interact(() -> lookup("#readWith").<String>queryComboBox().setValue("name"));
    awaitDrawn("name on Caffeine");
    awaitDrawn("Not measured");
    assertThat(lookup("#through").query().isDisabled()).isTrue();
  }

  @Test
  void itIsPresentedWithKeysInThePlaceOfItsControls() {
    openTool();
    type(KeyCode.F5);
    assertThat(sees("#loadKeys")).isTrue();
    assertThat(sees("#knobs")).isFalse();
    type(KeyCode.T, KeyCode.S);
    awaitDrawn("TTL 10 s ± 10%");
    type(KeyCode.E);
    awaitDrawn("cache emptied");
    type(KeyCode.ESCAPE);
    assertThat(sees("#knobs")).isTrue();
  }

  @Test
  void itFollowsTheEngineAndStopsOnLeavingAndOnClosing() {
    openTool();
    interact(() -> desk.workbench().use(Engine.HSQLDB));
    awaitDrawn("HSQLDB runs");
    settle();
    assertThat(loadRuns()).isTrue();
    click("Lessons");
    assertThat(loadRuns()).isFalse();

    openTool();
    click("Start again");
    assertThat(loadRuns()).isTrue();
    interact(desk::close);
    assertThat(loadRuns()).isFalse();
  }
}
