package cachescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.Links;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TablesAndPicturesTest {
  @TempDir Path outer;
  private Path folder;

  @BeforeEach
  void makeTheLessonsFolder() throws IOException {
    folder = Files.createDirectory(outer.resolve("course"));
  }

  @Test
  void aTableKeepsItsCellsAndAlignmentAndAShortRowIsFilled() throws IOException {
    Block.Table table =
        (Block.Table) blocks("| Store | ms |\n|---|--:|\n| `缓存` | 1 |\n| disk |").get(0);

    assertThat(table.columns()).containsExactly(Block.Table.Align.LEFT, Block.Table.Align.RIGHT);
    assertThat(table.rows().stream().map(row -> row.stream().map(Block.Paragraph::text).toList()))
        .containsExactly(List.of("Store", "ms"), List.of("缓存", "1"), List.of("disk", ""));
    assertThat(table.rows().get(0).get(0).spans().get(0).bold()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "jpg", "gif"})
  void aPictureStandsBetweenTheWordsAroundIt(String format) throws IOException {
    Path file = draw(folder.resolve("my art/图." + format), 300, 20);

    List<Block> blocks = blocks("Before\n![A *ring*](my%20art/图." + format + ")\nafter");

    Block.Picture picture = (Block.Picture) blocks.get(1);
    assertThat(List.of(picture.width(), picture.height())).containsExactly(300, 20);
    assertThat(picture.alt()).isEqualTo("A ring");
    assertThat(picture.bytes()).isEqualTo(Files.readAllBytes(file));
    assertThat(((Block.Paragraph) blocks.get(0)).text()).isEqualTo("Before");
    assertThat(((Block.Paragraph) blocks.get(2)).text()).isEqualTo("after");
  }

  @Test
  void aPictureFromOutsideTheFolderIsRefusedAtItsLine() throws IOException {
    Path other = draw(outer.resolve("other.png"), 2, 2);
    assertRefused("../other.png", "%2E%2E/other.png", other.toString(), other.toUri().toString());
  }

  @Test
  void soIsOneThatALinkLeadsOutTo() throws IOException {
    Links.create(folder.resolve("link.png"), draw(outer.resolve("other.png"), 2, 2));
    Links.create(folder.resolve("up"), outer);
    assertRefused("link.png", "up/other.png");
  }

  private void assertRefused(String... names) {
    for (String name : names) {
      assertThatThrownBy(() -> blocks("Words\n![x](" + name + ")"))
          .hasMessageContaining("mine.md:4: ")
          .hasMessageContaining("not named from inside the lesson's folder");
    }
  }

  @Test
  void aBadPictureSaysWhatIsWrong() throws IOException {
    Files.writeString(folder.resolve("text.png"), "<svg/>");
    Files.write(folder.resolve("heavy.png"), new byte[9 << 20]);
    draw(folder.resolve("wide.png"), 9000, 1);

    assertThatThrownBy(() -> blocks("![](text.png)")).hasMessageContaining("not a PNG");
    assertThatThrownBy(() -> blocks("![](heavy.png)")).hasMessageContaining("8 MB");
    assertThatThrownBy(() -> blocks("![](wide.png)")).hasMessageContaining("9000 × 1");
    assertThatThrownBy(() -> blocks("![](gone.png)"))
        .hasMessageContaining(":3: there is no picture");
  }

  @Test
  void aLessonInsideAJarHasItsPicturesFromThere() throws IOException {
    try (FileSystem jar =
        FileSystems.newFileSystem(outer.resolve("a.jar"), Map.of("create", "true"))) {
      folder = jar.getPath("lessons/en");
      draw(folder.resolve("art/a.png"), 7, 5);

      assertThat(((Block.Picture) blocks("![](art/a.png)").get(0)).width()).isEqualTo(7);
    }
  }

  private List<Block> blocks(String prose) throws IOException {
    return LessonFiles.read(Files.writeString(folder.resolve("mine.md"), "# T\n\n" + prose))
        .pages()
        .get(0)
        .blocks();
  }

  private static Path draw(Path file, int width, int height) throws IOException {
    Files.createDirectories(file.getParent());
    try (OutputStream out = Files.newOutputStream(file)) {
      ImageIO.write(
          new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB),
          file.toString().replaceAll(".*\\.", ""),
          out);
    }
    return file;
  }
}
