package cachescope.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.Played;
import cachescope.diagram.Slide;
import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Theme;
import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.Runner;
import cachescope.sim.replay.Progress;
import cachescope.system.store.Engine;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.w3c.dom.Element;

class SlideExportTest {
  private static final String LESSON =
      """
      # 缓存 & </text>

      ## First

      Before the **read**, 先读缓存。

      ```run
      given user 1 张伟
      get-user 1
      expect miss
      ```

      After the read.

      | Key | Holds |
      |---|--:|
      | `user:1` | a name |

      ## Second

      - A hit comes next.

      ```run
      get-user 1
      ```

      ## Last

      The end.
      """;

  @TempDir Path folder;

  private Storyboard board(String text) throws IOException {
    return board(Course.open(Files.writeString(folder.resolve("mine.md"), text)));
  }

  private static Storyboard board(Lesson lesson) {
    return Played.board(Runner.play(lesson, Engine.H2));
  }

  private static Drawing slide(Storyboard board, int step) {
    return board.slide(board.tour().stepIndexes().get(step - 1), new Typefaces());
  }

  private Path out() {
    return folder.resolve("new/out");
  }

  private List<Path> write(Storyboard board, Format format, int first, int last, double scale) {
    SlideExport export =
        new SlideExport(board, format, new StepRange(first, last), scale, Theme.LIGHT);
    List<Path> files = export.filesIn(out());
    assertThat(export.write(files, true, Progress.IGNORED)).isEmpty();
    return files;
  }

  private static BufferedImage read(Path png) throws IOException {
    return ImageIO.read(png.toFile());
  }

  @Test
  void aPngPaintedInBandsIsThePicturePaintedWhole() throws IOException {
    Storyboard board = board(LESSON);
    BufferedImage whole = new BufferedImage(2880, 1620, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = whole.createGraphics();
    graphics.scale(2, 2);
    new Painter(graphics, new Typefaces(), Theme.LIGHT).paint(slide(board, 2));
    BufferedImage banded = read(write(board, Format.PNG, 2, 2, 1.5).get(0));
    assertThat(ReadBack.difference(whole, banded, 8)).isZero();
  }

  @Test
  void anSvgHasItsTextAsTextAndAnOutlineForEachCharacter() throws IOException {
    Path svg = write(board(LESSON), Format.SVG, 2, 2, 2).get(0);
    List<String> texts = ReadBack.texts(svg);
    assertThat(texts).contains("缓存 & </text>", "First", "Step 2 of 4", "张伟");
    Element root = ReadBack.elements(svg, "svg").get(0);
    assertThat(root.getAttribute("width")).isEqualTo("3840");
    Map<String, String> outlines =
        ReadBack.elements(svg, "path").stream()
            .collect(
                Collectors.toMap(it -> "#" + it.getAttribute("id"), it -> it.getAttribute("d")));
    assertThat(ReadBack.elements(svg, "use"))
        .hasSize(String.join("", texts).replace(" ", "").length())
        .allSatisfy(
            use -> assertThat(outlines.get(use.getAttribute("xlink:href"))).startsWith("M"));
    assertThat(ReadBack.elements(svg, "image")).isEmpty();
  }

  @Test
  void aCharacterThatXmlForbidsDoesNotBreakAnSvg() throws IOException {
    Typefaces typefaces = new Typefaces();
    Drawing drawing = new Slide("a\1b", "", "").draw(typefaces, "\2]]>", (area, sketch) -> {});
    byte[] bytes = Svg.encode(drawing, Theme.DARK, 1, new Glyphs(typefaces), false);
    Path svg = Files.write(folder.resolve("a.svg"), bytes);
    assertThat(ReadBack.texts(svg)).containsExactly("a�b");
    assertThat(ReadBack.elements(svg, "rect").get(0).getAttribute("fill")).isEqualTo("#0d1117");
  }

  @Test
  void aGifMovesBetweenItsStepsAndRestsOnEach() throws IOException {
    Storyboard board = board(LESSON);
    List<ReadBack.Frame> frames = ReadBack.frames(write(board, Format.GIF, 2, 4, 0.4).get(0));
    List<Path> stills = write(board, Format.PNG, 2, 4, 0.4);
    List<ReadBack.Frame> rests = frames.stream().filter(frame -> frame.time() >= 150).toList();
    assertThat(rests).hasSize(3);
    for (int i = 0; i < rests.size(); i++) {
      assertThat(ReadBack.difference(read(stills.get(i)), rests.get(i).image(), 40)).isZero();
    }
    assertThat(frames).hasSizeGreaterThan(20);
    for (int other : List.of(0, 4, 6, frames.indexOf(rests.get(1)))) {
      assertThat(ReadBack.difference(frames.get(5).image(), frames.get(other).image(), 40))
          .isPositive();
    }
  }

  @Test
  void aHandoutHasEachStepAfterItsCommandsAndAmongTheProse() throws IOException {
    Storyboard board = board(LESSON);
    assertThat(ReadBack.text(write(board, Format.PDF, 1, 4, 1).get(0)))
        .containsSubsequence(
            "缓存 &",
            "First",
            "Before the read, 先读缓存。",
            "given user 1 张伟",
            "Step 1 of 4",
            "Step 2 of 4",
            slide(board, 2).description(),
            "Step 3 of 4",
            "After the read.",
            "Holds",
            "a name",
            "Second",
            "A hit comes next.",
            "Step 4 of 4",
            "The end.")
        .doesNotContain("expect");
    assertThat(ReadBack.text(write(board, Format.PDF, 2, 2, 1).get(0)))
        .contains("Before the read", "Step 2 of 4")
        .doesNotContain("Step 1 of", "Step 3 of", "Second", "The end.");
  }

  @Test
  void aHandoutAsksATryInItsPlaceAndAnswersItAtTheEnd() throws IOException {
    String lesson =
        """
        ```run silent
        given user 1 Ada
        ```
        ```run
        cache set a 1
        ```
        ```try Restart it
        restart cache
        predict hit "Is it there?"
        cache get a
        ```
        > Memory is wiped.

        The end.
        """;

    assertThat(ReadBack.text(write(board(lesson), Format.PDF, 1, 1, 1).get(0)))
        .containsSubsequence(
            "Step 1 of 1",
            "Try 1: Restart it",
            "Is it there?",
            "The end.",
            "Answers",
            "→ A miss",
            "Memory is wiped.")
        .containsOnlyOnce("Memory is wiped.")
        .doesNotContain("given user");
  }

  @Test
  void aHandoutPaintsItsStepsAsVectorsAndTheLessonsPicturesAsImages() throws IOException {
    Files.copy(write(board(LESSON), Format.PNG, 1, 1, 0.1).get(0), folder.resolve("a.png"));
    Storyboard board = board("![own](a.png)\n\n```run\ncache set a 1\ncache get a\n```\n");
    try (PDDocument pdf = Loader.loadPDF(write(board, Format.PDF, 2, 2, 1).get(0).toFile())) {
      Iterable<COSName> images = pdf.getPage(0).getResources().getXObjectNames();
      assertThat(images).hasSize(1);
      BufferedImage page = new PDFRenderer(pdf).renderImage(0);
      int[] pixels = page.getRGB(0, 0, 595, 841, null, 0, 595);
      assertThat(IntStream.of(pixels).filter(rgb -> (rgb & 0xffffff) == 0xdff5ec).count())
          .as("the green of a hit")
          .isGreaterThan(5000);
    }
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void aCancelledExportLeavesNothing(Format format) throws IOException {
    SlideExport export =
        new SlideExport(board(LESSON), format, new StepRange(1, 4), 0.1, Theme.DARK);
    Progress untilHalf =
        fraction -> {
          if (fraction >= 0.5) {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(() -> export.write(export.filesIn(out()), false, untilHalf))
        .isInstanceOf(CancellationException.class);
    assertThat(folder.toFile().list()).containsExactly("mine.md");
  }

  @Test
  void aFailureAtTheLastFilePutsBackThoseAlreadyReplaced() throws IOException {
    SlideExport export =
        new SlideExport(board(LESSON), Format.SVG, new StepRange(1, 3), 1, Theme.DARK);
    List<Path> files = export.filesIn(out());
    Files.createDirectories(files.get(2));
    Files.writeString(files.get(0), "mine");
    assertThatThrownBy(() -> export.write(files, true, Progress.IGNORED))
        .hasMessageContaining("03.svg:1: the file cannot be written (a folder has that name)");
    assertThat(files.get(0)).hasContent("mine");
    assertThat(out().toFile().list()).hasSize(2);
  }

  @Test
  void aFileThatAppearsDuringAnExportIsKept() throws IOException {
    SlideExport export =
        new SlideExport(board(LESSON), Format.SVG, new StepRange(1, 2), 1, Theme.DARK);
    List<Path> files = export.filesIn(out());
    Progress meddler = fraction -> Output.write(files.get(1), new byte[] {'x'});
    assertThatThrownBy(() -> export.write(files, false, meddler))
        .hasMessageContaining("there already");
    assertThat(files.get(1)).hasContent("x");
    assertThat(out().toFile().list()).hasSize(1);
  }

  static Stream<String> shipped() {
    return Course.entries().stream().map(Course.Entry::number);
  }

  @ParameterizedTest
  @MethodSource("shipped")
  @Tag("long")
  void everyShippedLessonExportsInEveryFormat(String number) throws IOException {
    Lesson lesson = Course.open(Path.of(number));
    Storyboard board = board(lesson);
    int last = board.tour().steps();
    Drawing slide = slide(board, last);
    BufferedImage png = read(write(board, Format.PNG, last, last, 0.2).get(0));
    assertThat(IntStream.of(png.getRGB(0, 0, 384, 216, null, 0, 384)).distinct().count())
        .isGreaterThan(50);
    assertThat(ReadBack.texts(write(board, Format.SVG, last, last, 1).get(0)))
        .isEqualTo(slide.labels().stream().map(Shape.Label::text).toList());
    List<ReadBack.Frame> frames = ReadBack.frames(write(board, Format.GIF, last, last, 0.2).get(0));
    assertThat(ReadBack.difference(png, frames.get(frames.size() - 1).image(), 48))
        .isLessThan(0.005);
    assertThat(ReadBack.text(write(board, Format.PDF, last, last, 1).get(0)))
        .containsSubsequence(lesson.title(), "Step " + last + " of " + last)
        .contains(lesson.pages().get(lesson.pages().size() - 1).title());
  }
}
