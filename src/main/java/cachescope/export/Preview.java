package cachescope.export;

import java.io.IOException;
import java.util.Optional;
import java.io.UncheckedIOException;

import cachescope.sim.replay.Progress;
import java.io.ByteArrayOutputStream;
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
  private static final int PAGE_DPI = 150;

  /** More than a page of a handout can hold. */
  private static final int STEPS_A_PAGE = 3;

  /** One step's slide or its move, or the first page of a handout that starts at that step. */
  public static Preview of(SlideExport export, int step, Progress progress) {
    progress.checkpoint(0);
    Format format = export.format().filePerStep() ? Format.PNG : export.format();
    int last = Math.min(export.range().last(), format == Format.PDF ? step + STEPS_A_PAGE : step);
    SlideExport sample =
        new SlideExport(
            export.storyboard(),
            format,
            new StepRange(step, last),
            export.format() == Format.SVG ? 1 : Math.min(export.scale(), format.usualScale()),
            export.theme());
    Typefaces typefaces = new Typefaces();
    try {
      byte[] file = sample.first(typefaces, progress);
      return new Preview(
          java.nio.ByteBuffer.wrap(format == Format.PDF ? firstPage(file) : file), typefaces.warning());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] firstPage(byte[] pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      ByteArrayOutputStream png = new ByteArrayOutputStream();
      ImageIO.write(new PDFRenderer(document).renderImageWithDPI(0, PAGE_DPI), "png", png);
      return png.toByteArray();
    }
  }
}
