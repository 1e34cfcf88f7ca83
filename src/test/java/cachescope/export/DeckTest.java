package cachescope.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cachescope.Played;
import cachescope.diagram.Legibility;
import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Theme;
import cachescope.diagram.talk.Talks;
import cachescope.lesson.Playback;
import cachescope.lesson.Tour;
import cachescope.lesson.command.View;
import cachescope.sim.replay.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionURI;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.text.PDFTextStripperByArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeckTest {
  private static final Storyboard BOARD = Talks.board(Talks.LESSON);
  private static final StepRange ALL = SlideExport.allSteps(BOARD.tour());

  @TempDir Path folder;

  private Path write(Storyboard board, Format format, StepRange range, Finish finish) {
    SlideExport export = new SlideExport(board, format, range, 1, Theme.LIGHT, finish);
    export.write(export.filesIn(folder), true, Progress.IGNORED);
    return export.filesIn(folder).get(0);
  }

  private static List<String> pages(Path pdf) throws IOException {
    return ReadBack.pages(Files.readAllBytes(pdf)).stream()
        .map(page -> page.replaceAll("\\s+", " "))
        .toList();
  }

  @Test
  void aDeckAsksBeforeItAnswersAndEndsOnTheRecap() throws IOException {
    Path file = write(BOARD, Format.SLIDES, ALL, Finish.USUAL);
    assertThat(file).hasFileName("a-lost-set-slides.pdf");
    List<String> pages = pages(file);
    assertThat(pages.get(0).strip()).isEqualTo("A lost set");
    assertThat(String.join(" ", pages))
        .containsSubsequence(
            "The set fails",
            "Step 1 of 4",
            "PREDICT",
            "Step 2 of 4",
            "Step 4 of 4",
            "THE ANSWER",
            "TRY IT",
            "PREDICT",
            "THE ANSWER",
            "forgets",
            "Recap")
        .doesNotContain("Click", "Press", "press");
    assertThat(pages.get(pages.size() - 1)).contains("A failed set leaves the old value.");
    try (PDDocument document = Loader.loadPDF(file.toFile())) {
      PDRectangle sheet = document.getPage(0).getMediaBox();
      assertThat(sheet.getWidth() * 9).isEqualTo(sheet.getHeight() * 16);
    }
  }

  @Test
  void aRangeHasWhatLeadsUpToItsStepsAndNoTitle() throws IOException {
    assertThat(pages(write(BOARD, Format.SLIDES, new StepRange(2, 2), Finish.USUAL)))
        .satisfiesExactly(
            it -> assertThat(it).contains("PREDICT").doesNotContain("Step 2 of"),
            it -> assertThat(it).contains("Step 2 of 4"));
  }

  @Test
  void aLinkLiesOverItsWordsInTheDeckAndInTheHandout() throws IOException {
    for (Format format : List.of(Format.SLIDES, Format.PDF)) {
      try (PDDocument document = Loader.loadPDF(write(BOARD, format, ALL, Finish.USUAL).toFile())) {
        PDPage page = document.getPage(format == Format.PDF ? 0 : 1);
        StringBuilder words = new StringBuilder();
        for (PDAnnotation link : page.getAnnotations()) {
          assertThat(((PDActionURI) ((PDAnnotationLink) link).getAction()).getURI())
              .isEqualTo("https://example.org/7209");
          PDRectangle area = link.getRectangle();
          PDFTextStripperByArea reader = new PDFTextStripperByArea();
          reader.addRegion(
              "link",
              new java.awt.geom.Rectangle2D.Float(
                  area.getLowerLeftX() - 1,
                  page.getMediaBox().getHeight() - area.getUpperRightY(),
                  area.getWidth(),
                  area.getHeight()));
          reader.extractRegions(page);
          words.append(reader.getTextForRegion("link"));
        }
        assertThat(words.toString()).isEqualToIgnoringWhitespace("the report");
      }
    }
  }

  @Test
  void aHandoutKeepsItsAnswersForItsLastPageAndOffersNoClick() throws IOException {
    List<String> pages = pages(write(BOARD, Format.PDF, ALL, Finish.USUAL));
    assertThat(String.join(" ", pages.subList(0, pages.size() - 1)))
        .contains("Question 1: What will the next reader see?")
        .doesNotContain("still there", "forgets", "Click", "Press");
    assertThat(pages.get(pages.size() - 1))
        .containsSubsequence("Answers", "Question 1", "→ Ada", "still there", "Try 1", "forgets");
  }

  @Test
  void editableTextIsPaintedTextAndABarePictureHasNoWordsAroundIt() throws IOException {
    Path file = write(BOARD, Format.SVG, new StepRange(2, 2), new Finish(true, true));
    assertThat(ReadBack.elements(file, "use")).isEmpty();
    assertThat(ReadBack.elements(file, "text"))
        .allMatch(it -> it.hasAttribute("fill") && !it.hasAttribute("fill-opacity"));
    assertThat(String.join("|", ReadBack.texts(file)))
        .contains("Cache", "Grace")
        .doesNotContain("A lost set", "Step 2", "A writes");
    assertThat(ReadBack.texts(write(BOARD, Format.SVG, new StepRange(2, 2), Finish.USUAL)))
        .anyMatch(it -> it.startsWith("A writes"));
  }

  @Test
  void aBarePictureFitsItsSheetInEveryView() {
    Typefaces typefaces = new Typefaces();
    for (View view : View.values()) {
      Playback run = Played.shipped("03-aside-and-through");
      Drawing bare = new Storyboard(new Tour(run, Optional.of(view))).bare(2, typefaces);
      assertThat(Legibility.faults(bare, typefaces)).as(view.word()).isEmpty();
      assertThat(bare.boxes()).as(view.word()).allMatch(box -> box.bottom() <= bare.height());
    }
  }

  @Test
  void aFinishThatAFormatLacksIsRefused() {
    assertThatThrownBy(() -> new Finish(true, false).check(Format.PDF))
        .hasMessageContaining("--bare is for pictures");
    assertThatThrownBy(() -> new Finish(false, true).check(Format.PNG))
        .hasMessageContaining("--format svg");
  }
}
