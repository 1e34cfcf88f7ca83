package cachescope.export;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.diagram.Slide;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Theme;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;

class PdfTest {
  @Test
  void headingsParagraphsAndPicturesAreTextOnTheirPages() throws IOException {
    Pdf pdf = new Pdf("Sheet", Theme.LIGHT);
    Drawing picture = new Slide("O'Brien (<b>)", "张伟", "").draw(pdf.typefaces(), "", (a, s) -> {});
    pdf.title("Eviction").heading("Question 1").paragraph("Which key goes?").picture(picture);
    pdf.pageBreak().pageBreak().heading("Answers").code("cache get a").pageBreak();
    assertThat(pages(pdf.bytes()))
        .satisfiesExactly(
            first ->
                assertThat(first)
                    .containsSubsequence(
                        "Eviction", "Question 1", "Which key goes?", "O'Brien (<b>)", "张伟"),
            second -> assertThat(second).containsSubsequence("Answers", "cache get a", "Sheet 2"));
  }

  static List<String> pages(byte[] bytes) throws IOException {
    try (PDDocument document = Loader.loadPDF(bytes)) {
      List<String> pages = new ArrayList<>();
      PDFTextStripper text = new PDFTextStripper();
      for (int page = 1; page <= document.getNumberOfPages(); page++) {
        text.setStartPage(page);
        text.setEndPage(page);
        pages.add(text.getText(document));
      }
      return pages;
    }
  }
}
