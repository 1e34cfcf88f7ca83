package cachescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.Links;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An output never replaces an input, even where the user allows files to be replaced. */
class InputsTest {
  @TempDir private Path folder;
  private Path lesson;

  @BeforeEach
  void writeLesson() throws IOException {
    lesson = Files.writeString(folder.resolve("hw.md"), "# Work\n```run\nexercise ring 1\n```\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"hw.md", "./hw.md", "new/../hw.md", "new/./more/../../hw.md"})
  void aWorksheetSparesItsLessonByAnyName(String name) throws IOException {
    assertSpared(lesson, "worksheet", lesson, "--out", folder.resolve(name), "--overwrite");
  }

  @Test
  void aWorksheetSparesTheLessonThatALinkLeadsTo() throws IOException {
    Path link = Links.create(folder.resolve("link.md"), lesson);
    assertSpared(lesson, "worksheet", link, "--out", lesson, "--overwrite");
  }

  @Test
  void anAnswerKeySparesTheRoster() throws IOException {
    Path roster = Files.writeString(folder.resolve("a-key.pdf"), "2025001\n");
    Path sheets = folder.resolve("a.pdf");
    assertSpared(roster, "worksheet", lesson, "--students", roster, "--out", sheets, "--overwrite");
  }

  @Test
  void marksSpareTheLessonAndTheWork() throws IOException {
    Path work = Files.createDirectory(folder.resolve("work"));
    Path handedIn = Files.writeString(work.resolve("ada.txt"), "answers");
    assertSpared(lesson, "grade", lesson, work, "--out", lesson, "--overwrite");
    assertSpared(handedIn, "grade", lesson, work, "--out", handedIn, "--overwrite");
  }

  @Test
  void aCounterexampleSparesTheLessonThatDefinesTheStrategy() throws IOException {
    assertSpared(
        lesson,
        "race",
        "--strategy",
        "write-then-delete",
        "--lesson",
        lesson,
        "--save",
        lesson,
        "--force");
  }

  @Test
  void scoresSpareTheTrace() throws IOException {
    Path trace = Files.writeString(folder.resolve("trace.txt"), "a\nb\na\n");
    assertSpared(
        trace, "evict", trace, "--policy", "lru", "--capacity", 1, "--csv", trace, "--force");
  }

  @Test
  void anExportSparesTheLessonsPictures() throws IOException {
    String commands = "```run\ncache set a 1\n```\n";
    Files.writeString(lesson, "# Work\n" + commands);
    Path out = folder.resolve("out");
    List<?> export = List.of("export", lesson, "--out", out, "--scale", "0.1", "--overwrite");
    assertThat(new Terminal().runAll(export)).isZero();
    Path picture = out.resolve(out.toFile().list()[0]);
    ImageIO.write(new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB), "png", picture.toFile());
    Files.writeString(lesson, "# Work\n![](out/" + picture.getFileName() + ")\n" + commands);
    assertSpared(picture, export.toArray());
  }

  private static void assertSpared(Path input, Object... args) throws IOException {
    byte[] before = Files.readAllBytes(input);
    Terminal terminal = new Terminal();
    assertThat(terminal.run(args)).isEqualTo(2);
    assertThat(terminal.err()).contains(":1: this file is also an input");
    assertThat(input).hasBinaryContent(before);
  }
}
