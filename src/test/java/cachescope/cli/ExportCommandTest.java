package cachescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Theme;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest {
  private static final String LESSON =
      "# ../A <b>: race?\n\n```run\ngiven user 1 张伟\nget-user 1\nget-user 1\n```\n";

  private final Terminal terminal = new Terminal();

  @TempDir Path folder;

  private int export(String lesson, String... flags) throws IOException {
    Path file = Files.writeString(folder.resolve("mine.md"), lesson);
    return terminal.runAll(List.of("export", file, "--out", out()), flags);
  }

  private Path out() {
    return folder.resolve("out");
  }

  private long pixels(String name, Ink ink, Theme theme) throws IOException {
    BufferedImage image = ImageIO.read(out().resolve(name).toFile());
    assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(1920, 1080);
    return IntStream.of(image.getRGB(0, 0, 1920, 1080, null, 0, 1920))
        .filter(rgb -> (rgb & 0xffffff) == ink.rgb(theme))
        .count();
  }

  @Test
  void eachStepIsAFileInNameOrderAndOnlyTheHitIsGreen() throws IOException {
    assertThat(export(LESSON)).isZero();
    assertThat(terminal.err()).isEmpty();
    assertThat(out().toFile().list())
        .containsExactlyInAnyOrder(
            "a-b-race-01.png", "a-b-race-02.png", "a-b-race-03.png", "a-b-race-04.png");
    assertThat(pixels("a-b-race-03.png", Ink.GREEN_SOFT, Theme.LIGHT)).isLessThan(100);
    assertThat(pixels("a-b-race-04.png", Ink.GREEN_SOFT, Theme.LIGHT)).isGreaterThan(10_000);
  }

  @Test
  void aRangeAndAThemeAreHeeded() throws IOException {
    assertThat(export(LESSON, "--steps", "2-3", "--theme", "dark")).isZero();
    assertThat(out().toFile().list())
        .containsExactlyInAnyOrder("a-b-race-02.png", "a-b-race-03.png");
    assertThat(pixels("a-b-race-02.png", Ink.PAPER, Theme.DARK)).isGreaterThan(1920 * 1080 / 2);
  }

  @ParameterizedTest
  @CsvSource({
    "--steps,3-9,within 1-4",
    "--steps,x,not a range",
    "--format,bmp,png",
    "--scale,0,from 0.1 to 8",
    "--scale,8.5,from 0.1 to 8",
    "--scale,NaN,not a scale",
    "--view,tabels,tables"
  })
  void aBadFlagWritesNothing(String flag, String value, String hint) throws IOException {
    assertThat(export(LESSON, flag, value)).isEqualTo(2);
    assertThat(terminal.err()).contains(hint);
    assertThat(out()).doesNotExist();
  }

  @Test
  void aFileIsReplacedOnlyOnRequest() throws IOException {
    Path mine = Files.writeString(Files.createDirectory(out()).resolve("a-b-race-02.png"), "mine");
    assertThat(export(LESSON, "--steps", "1-2")).isEqualTo(2);
    assertThat(out().toFile().list()).hasSize(1);
    assertThat(mine).hasContent("mine");
    assertThat(export(LESSON, "--steps", "2", "--overwrite")).isZero();
    assertThat(ImageIO.read(mine.toFile()).getWidth()).isEqualTo(1920);
  }

  @Test
  void aFailedExpectStillExportsAndExitsWithOne() throws IOException {
    assertThat(export("```run\ncache get a\nexpect hit\n```\n")).isEqualTo(1);
    assertThat(terminal.err()).contains("mine.md:3: ");
    assertThat(out().toFile().list()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"svg,a-b-race-02.svg,<?xml", "PDF,a-b-race.pdf,%PDF-", "gif,a-b-race.gif,GIF89a"})
  void eachFormatHasItsFileAndKeepsOneThatIsThere(String format, String name, String start)
      throws IOException {
    assertThat(export(LESSON, "--format", format, "--steps", "2", "--scale", "0.2")).isZero();
    assertThat(out().toFile().list()).containsExactly(name);
    assertThat(Files.readString(out().resolve(name), StandardCharsets.ISO_8859_1))
        .startsWith(start);
    Files.writeString(out().resolve(name), "mine");
    assertThat(export(LESSON, "--format", format, "--steps", "2")).isEqualTo(2);
    assertThat(terminal.err()).contains("--overwrite");
    assertThat(out().resolve(name)).hasContent("mine");
  }

  @ParameterizedTest
  @CsvSource({"0.1,192,108", "'0,5',960,540", "25%,480,270", "1.5x,2880,1620"})
  void aScaleIsReadAsPeopleTypeIt(String scale, int width, int height) throws IOException {
    assertThat(export(LESSON, "--scale", scale, "--steps", "1")).isZero();
    BufferedImage image = ImageIO.read(out().resolve("a-b-race-01.png").toFile());
    assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(width, height);
  }
}
