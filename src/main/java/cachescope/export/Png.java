package cachescope.export;

import cachescope.diagram.Slide;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Theme;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;

/** Makes PNG pictures of drawings, at the scale that turns a slide into 1920 by 1080. */
public final class Png {
  private static final double SCALE = 1920 / Slide.WIDTH;

  private final Typefaces typefaces = new Typefaces();
  private final Theme theme;

  public Png(Theme theme) {
    this.theme = theme;
  }

  /** What drawings for this painter must be laid out with. */
  public Typefaces typefaces() {
    return typefaces;
  }

  public byte[] encode(Drawing drawing) {
    BufferedImage image =
        new BufferedImage(
            (int) Math.round(drawing.width() * SCALE),
            (int) Math.round(drawing.height() * SCALE),
            BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D graphics = image.createGraphics();
    graphics.scale(SCALE, SCALE);
    new Painter(graphics, typefaces, theme).paint(drawing);
    graphics.dispose();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (var out = new javax.imageio.stream.MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
