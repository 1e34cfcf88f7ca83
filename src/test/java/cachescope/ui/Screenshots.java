package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.ui.stage.StageView;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** Not a test: {@code screenshots/regenerate} runs it to photograph the window. */
class Screenshots extends WindowTest {
  @Test
  void library() throws IOException {
    save("library");
  }

  @Test
  void ownCode() throws IOException {
    open("29");
    stepUntil(() -> drawn().stream().anyMatch(text -> text.contains("Rule broken")));
    save("own-code");
  }

  @Test
  void schedules() throws IOException {
    open("10");
    stepUntil(() -> drawn().contains("Click a row to play it."));
    save("schedules");
  }

  @Test
  void sideBySide() throws IOException {
    open("03");
    stepUntil(
        () ->
            drawn().contains("cache-through")
                && drawn().stream().filter("SELECT users"::equals).count() == 2);
    save("side-by-side");
  }

  @Test
  void sandbox() throws IOException {
    click("#settings");
    click("#dark");
    click("#sandbox");
    List.of("get-user 1", "register grace s3cret", "login grace s3cret", "whoami grace")
        .forEach(this::enter);
    save("sandbox");
  }

  @Test
  void grid() throws IOException {
    click("Strategy grid");
    save("grid");
  }

  @Test
  void eviction() throws IOException {
    open("19");
    stepUntil(() -> Collections.frequency(drawn(), "evicted") == 2);
    save("eviction");
  }

  @Test
  void ring() throws IOException {
    open("26");
    stepUntil(() -> caption().contains("D joins"));
    save("ring");
  }

  @Test
  void machines() throws IOException {
    open("28");
    stepUntil(() -> caption().contains("but a stale one"));
    save("machines");
  }

  @Test
  void presenting() throws IOException {
    open("10");
    stepUntil(() -> drawn().contains("stale from here"));
    key(KeyCode.F5);
    write("sss");
    save("presenting");
    key(KeyCode.F5);
  }

  private void stepUntil(BooleanSupplier arrived) {
    while (!arrived.getAsBoolean()) {
      assertThat(ask(() -> desk.workbench().place().orElseThrow().atEnd())).isFalse();
      key(KeyCode.PAGE_DOWN);
    }
  }

  private void save(String name) throws IOException {
    moveTo(".brand");
    settle();
    lookup(".stage").queryAllAs(StageView.class).forEach(stage -> await(() -> !stage.isMoving()));
    WritableImage shot = ask(() -> window.getScene().snapshot(null));
    int width = (int) shot.getWidth();
    int height = (int) shot.getHeight();
    int[] pixels = new int[width * height];
    shot.getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, width, height, pixels, 0, width);
    ImageIO.write(image, "png", Path.of("screenshots", name + ".png").toFile());
  }
}
