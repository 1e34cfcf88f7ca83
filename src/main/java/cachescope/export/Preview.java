package cachescope.export;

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
    Format format = export.format().filePerStep() ? Format.PNG : export.format();
    int last = Math.min(export.range().last(), format == Format.PDF ? step + STEPS_A_PAGE : step);
    SlideExport sample =
        new SlideExport(
            export.storyboard(),
            format,
            new StepRange(step, last),
            export.format() == Format.SVG ? fit : Math.min(export.scale(), fit),
            export.theme());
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
