package cachescope.export;

import static java.nio.charset.StandardCharsets.US_ASCII;

import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Theme;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Makes PNG pictures of drawings. It paints a band of rows at a time and hands them straight to
 * zlib, so a poster needs no more pixels in memory than a slide, and ImageIO's copying of each
 * sample, which takes longer than all the rest, is saved.
 */
public final class Png {
  private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
  private static final int BAND_PIXELS = 1920 * 1080;

  /** The last of zlib's fast levels. The next takes twice as long to save an eighth. */
  private static final int LEVEL = 3;

  private final Typefaces typefaces;
  private final Theme theme;
  private final double scale;
  private BufferedImage band = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);

  /** At the scale that turns a slide into 1920 by 1080. */
  public Png(Theme theme) {
    this(theme, 1, new Typefaces());
  }

  Png(Theme theme, double scale, Typefaces typefaces) {
    this.theme = theme;
    this.scale = scale;
    this.typefaces = typefaces;
  }

  /** What drawings for this painter must be laid out with. */
  public Typefaces typefaces() {
    return typefaces;
  }

  public byte[] encode(Drawing drawing) {
    Size size = Size.of(drawing, scale);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.writeBytes(SIGNATURE);
    ByteBuffer header = ByteBuffer.allocate(13).putInt(size.width()).putInt(size.height());
    chunk(file, "IHDR", header.put((byte) 8).put((byte) 2).array()); // 8 bits each of R, G and B
    Deflater zlib = new Deflater(LEVEL);
    try {
      chunk(file, "IDAT", rows(drawing, size, zlib));
    } finally {
      zlib.end();
    }
    chunk(file, "IEND", new byte[0]);
    return file.toByteArray();
  }

  private byte[] rows(Drawing drawing, Size size, Deflater zlib) {
    int width = size.width();
    int height = Math.min(size.height(), Math.max(1, BAND_PIXELS / width));
    if (band.getWidth() != width || band.getHeight() != height) {
      band = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    }
    int[] pixels = ((DataBufferInt) band.getRaster().getDataBuffer()).getData();
    byte[] row = new byte[1 + 3 * width]; // The first byte stays 0, for "not filtered".
    byte[] buffer = new byte[1 << 16];
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    for (int y = 0; y < size.height(); y++) {
      if (y % height == 0) {
        Graphics2D graphics = band.createGraphics();
        graphics.translate(0, -y);
        graphics.scale(width / drawing.width(), size.height() / drawing.height());
        new Painter(graphics, typefaces, theme).paint(drawing);
        graphics.dispose();
      }
      samples(pixels, y % height * width, row);
      zlib.setInput(row);
      while (!zlib.needsInput()) {
        packed.write(buffer, 0, zlib.deflate(buffer));
      }
    }
    zlib.finish();
    while (!zlib.finished()) {
      packed.write(buffer, 0, zlib.deflate(buffer));
    }
    return packed.toByteArray();
  }

  private static void samples(int[] pixels, int first, byte[] row) {
    for (int from = first, to = 1; to < row.length; from++, to += 3) {
      row[to] = (byte) (pixels[from] >> 16);
      row[to + 1] = (byte) (pixels[from] >> 8);
      row[to + 2] = (byte) pixels[from];
    }
  }

  private static void chunk(ByteArrayOutputStream file, String type, byte[] data) {
    ByteBuffer chunk = ByteBuffer.allocate(12 + data.length);
    chunk.putInt(data.length).put(type.getBytes(US_ASCII)).put(data);
    CRC32 check = new CRC32();
    check.update(chunk.array(), 4, 4 + data.length);
    file.writeBytes(chunk.putInt((int) check.getValue()).array());
  }
}
