package cachescope.export;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.diagram.Slide;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.drawing.Theme;
import cachescope.diagram.talk.StyledText;
import cachescope.lesson.Block;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;

class PdfTest {
  @Test
  void headingsParagraphsAndPicturesAreTextOnTheirPages() throws IOException {
    Pdf pdf = new Pdf("Sheet", Theme.LIGHT);
    Drawing picture = new Slide("O'Brien (<b>)", "张伟", "").draw(pdf.typefaces(), "", (a, s) -> {});
    pdf.title("Eviction").heading("Question 1").paragraph("Which key goes?").picture(picture);
    pdf.pageBreak().pageBreak().heading("Answers").code("cache get a").pageBreak();
    assertThat(ReadBack.pages(pdf.bytes()))
        .satisfiesExactly(
            first ->
                assertThat(first)
                    .containsSubsequence(
                        "Eviction", "Question 1", "Which key goes?", "O'Brien (<b>)", "张伟"),
            second -> assertThat(second).containsSubsequence("Answers", "cache get a", "Sheet 2"));
  }

  @Test
  void proseOfAnyLengthIsAllThereAndInsideTheMargins() throws IOException {
    String han =
        IntStream.range(0x4e00, 0x4e00 + 600)
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
    String text = "The cache holds it. ".repeat(400) + "w".repeat(500) + han;
    byte[] bytes = new Pdf("", Theme.LIGHT).paragraph(text).bytes();
    List<TextPosition> letters = new ArrayList<>();
    try (PDDocument document = Loader.loadPDF(bytes)) {
      assertThat(document.getNumberOfPages()).isGreaterThan(1);
      new PDFTextStripper() {
        @Override
        protected void processTextPosition(TextPosition letter) {
          letters.add(letter);
        }
      }.getText(document);
    }
    assertThat(
            letters.stream()
                .map(TextPosition::getUnicode)
                .collect(Collectors.joining())
                .replaceAll("[ 0-9]", ""))
        .isEqualTo(text.replace(" ", ""));
    assertThat(letters).allMatch(it -> it.getX() >= 43.9 && it.getX() + it.getWidth() <= 551.4);
  }

  @Test
  void chineseBreaksBetweenCharactersButKeepsItsPunctuationInPlace() {
    String text = "先写数据库，再删缓存。这叫“过期写入”（很少见）：事务、分片；对吗？对！".repeat(3);
    for (int room = 5; room < 30; room++) {
      List<String> lines =
          new StyledText(StyledText.plain(text), TextStyle.BODY, (line, style) -> line.length())
              .lines(room).stream().map(runs -> runs.get(0).text()).toList();
      int most = room;
      assertThat(String.join("", lines)).isEqualTo(text);
      assertThat(lines).allMatch(line -> line.length() <= most);
      assertThat(lines).noneMatch(line -> line.matches("[，。”）：、；？！].*|.*[“（]"));
    }
  }

  @Test
  void aHeadingIsNeverLeftAtTheFootOfAPage() throws IOException {
    Pdf pdf = new Pdf("", Theme.LIGHT).space(690).heading("Alone?").paragraph("one\ntwo\nthree");
    assertThat(ReadBack.pages(pdf.bytes()).get(1)).containsSubsequence("Alone?", "one", "three");
  }

  @Test
  void aDamagedPictureGivesWayToItsDescription() throws IOException {
    byte[] png = new Png(Theme.LIGHT).encode(Drawing.BLANK);
    Block.Picture cut = new Block.Picture(ByteBuffer.wrap(Arrays.copyOf(png, 40)), 1, 1, "a ring");
    assertThat(ReadBack.pages(new Pdf("", Theme.LIGHT).picture(cut).bytes()).get(0))
        .contains("damaged picture: a ring");
  }

  @Test
  void aCharacterInNoFontSaysWhatToInstall() {
    Pdf pdf = new Pdf("", Theme.LIGHT).paragraph("unassigned: " + Character.toString(0x50000));
    assertThat(pdf.typefaces().warning().orElseThrow()).contains("install Noto Sans CJK");
  }
}
