package cachescope.export;

import cachescope.diagram.Slide;
import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.talk.Beat;
import cachescope.diagram.talk.Staging;
import cachescope.diagram.talk.Talk;
import cachescope.sim.replay.Progress;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;

/**
 * A sample of an export, made by the code that makes the export.
 *
 * @param image a PNG or GIF file
 * @param warning what to say of a character that is in no installed font
 */
public record Preview(java.nio.ByteBuffer image, Optional<String> warning) {
  private static final double LEAST_SCALE = 0.1;

  /** More than a page of a handout can hold. */
  private static final int STEPS_A_PAGE = 3;

  /**
   * One step's slide or its move, or the first page of a handout that starts at that step. It is
   * drawn to fit a room, as a picture that is shrunk afterwards loses its thin lines.
   */
  public static Preview of(SlideExport export, int step, Size room, Progress progress) {
    progress.checkpoint(0);
    Size slide = Size.ofSlide(1);
    double fit =
        Math.max(
            LEAST_SCALE,
            Math.min(
                (double) room.width() / slide.width(), (double) room.height() / slide.height()));
    if (export.format() == Format.SLIDES && !export.finish().bare()) {
      return ofDeck(export, step, fit);
    }
    Format format =
        export.format().filePerStep() || export.format() == Format.SLIDES
            ? Format.PNG
            : export.format();
    int last = Math.min(export.range().last(), format == Format.PDF ? step + STEPS_A_PAGE : step);
    SlideExport sample =
        new SlideExport(
            export.storyboard(),
            format,
            new StepRange(step, last),
            export.format() == Format.SVG || export.format() == Format.SLIDES
                ? fit
                : Math.min(export.scale(), fit),
            export.theme(),
            export.finish());
    Typefaces typefaces = new Typefaces();
    try {
      byte[] file = sample.first(typefaces, progress);
      return new Preview(
          java.nio.ByteBuffer.wrap(format == Format.PDF ? firstPage(file, room) : file),
          typefaces.warning());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Preview ofDeck(SlideExport export, int step, double fit) {
    Typefaces typefaces = new Typefaces();
    Storyboard board = export.storyboard();
    Beat beat = new Talk(board, typefaces).at(board.tour().pictureIndexes().get(step - 1)).get(0);
    Drawing slide =
        Staging.printed(board).draw(beat, Staging.WIDTH, Staging.HEIGHT, typefaces).drawing();
    Png png = new Png(export.theme(), fit * Slide.WIDTH / Staging.WIDTH, typefaces);
    return new Preview(java.nio.ByteBuffer.wrap(png.encode(slide)), typefaces.warning());
  }

  private static byte[] firstPage(byte[] pdf, Size room) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      ByteArrayOutputStream png = new ByteArrayOutputStream();
      double scale =
          Math.max(LEAST_SCALE, room.height() / document.getPage(0).getMediaBox().getHeight());
      ImageIO.write(new PDFRenderer(document).renderImage(0, (float) scale), "png", png);
      return png.toByteArray();
    }
  }
}
