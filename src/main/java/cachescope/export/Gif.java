package cachescope.export;

import cachescope.diagram.Slide;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Theme;
import cachescope.diagram.drawing.Tween;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes slides as an animation that loops. Each moves in as it does on the stage, and then stays
 * for as long as its caption takes to read. A frame holds only the pixels that changed.
 */
final class Gif {
  /**
   * Times are in hundredths of a second, as in the file. A move takes about as long as on the
   * stage.
   */
  private static final int FRAME_TIME = 6;

  private static final int FRAMES_A_MOVE = 12;
  private static final int LEAD_IN = 100;
  private static final int SHORTEST_PAUSE = 150;
  private static final int LONGEST_PAUSE = 1000;
  private static final int BEFORE_LOOPING = 200;

  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private final ImageOutputStream out;
  private final Typefaces typefaces;
  private final Theme theme;
  private final Palette palette;
  private final BufferedImage canvas;

  /** What a viewer shows after the frames so far, and what the next frame changes of that. */
  private final byte[] shown;

  private final byte[] changes;
  private @Nullable Drawing latest;

  Gif(OutputStream file, Theme theme, double scale, Typefaces typefaces) throws IOException {
    this.theme = theme;
    this.typefaces = typefaces;
    palette = new Palette(theme);
    Size size = Size.ofSlide(scale);
    canvas = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_RGB);
    shown = new byte[size.width() * size.height()];
    changes = new byte[shown.length];
    out = new MemoryCacheImageOutputStream(file);
    writer.setOutput(out);
    writer.prepareWriteSequence(null);
  }

  /** Opens on a slide that is only there for the first step to move from. */
  void leadIn(Drawing slide) throws IOException {
    rest(slide, LEAD_IN);
  }

  /** {@code between} is run between frames, and may throw to stop. */
  void step(Drawing slide, boolean last, Runnable between) throws IOException {
    if (latest != null) {
      Tween tween = new Tween(latest, slide);
      for (int frame = 1; frame < FRAMES_A_MOVE; frame++) {
        between.run();
        frame(tween.at((double) frame / FRAMES_A_MOVE), FRAME_TIME);
      }
    }
    rest(slide, pause(slide.description()) + (last ? BEFORE_LOOPING : 0));
  }

  void finish() throws IOException {
    writer.endWriteSequence();
    writer.dispose();
    out.close();
  }

  /** A second to look, and then 25 letters or 7 Chinese characters a second. */
  private static int pause(String caption) {
    int reading = caption.codePoints().map(it -> Character.isIdeographic(it) ? 14 : 4).sum();
    return Math.max(SHORTEST_PAUSE, Math.min(LONGEST_PAUSE, 100 + reading));
  }

  private void rest(Drawing slide, int time) throws IOException {
    frame(new Tween(slide, slide).at(1), time);
    latest = slide;
  }

  private void frame(List<Tween.Pose> poses, int time) throws IOException {
    Graphics2D graphics = canvas.createGraphics();
    graphics.scale(canvas.getWidth() / Slide.WIDTH, canvas.getHeight() / Slide.HEIGHT);
    new Painter(graphics, typefaces, theme).paint(poses, Slide.WIDTH, Slide.HEIGHT);
    graphics.dispose();
    Rectangle area = compare();
    BufferedImage patch =
        new BufferedImage(
            area.width, area.height, BufferedImage.TYPE_BYTE_INDEXED, palette.model());
    byte[] pixels = ((java.awt.image.DataBufferByte) patch.getRaster().getDataBuffer()).getData();
    for (int y = 0; y < area.height; y++) {
      System.arraycopy(
          changes, (area.y + y) * canvas.getWidth() + area.x, pixels, y * area.width, area.width);
    }
    writer.writeToSequence(new IIOImage(patch, null, metadata(patch, area, time)), null);
    out.flush();
  }

  /** Finds the changes, and the area that holds them. A frame must have a pixel at least. */
  private Rectangle compare() {
    int[] pixels = ((DataBufferInt) canvas.getRaster().getDataBuffer()).getData();
    int width = canvas.getWidth();
    Rectangle area = new Rectangle(-1, -1);
    for (int y = 0; y < canvas.getHeight(); y++) {
      int left = -1;
      int right = -1;
      for (int x = 0, at = y * width; x < width; x++, at++) {
        byte index = palette.index(pixels[at]);
        changes[at] = Palette.CLEAR;
        if (index != shown[at]) {
          changes[at] = index;
          shown[at] = index;
          left = left < 0 ? x : left;
          right = x;
        }
      }
      if (left >= 0) {
        area.add(new Rectangle(left, y, right - left + 1, 1));
      }
    }
    return area.isEmpty() ? new Rectangle(1, 1) : area;
  }

  private IIOMetadata metadata(BufferedImage patch, Rectangle area, int time) throws IOException {
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(patch), null);
    String format = metadata.getNativeMetadataFormatName();
    IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(format);
    IIOMetadataNode place = child(root, "ImageDescriptor");
    place.setAttribute("imageLeftPosition", String.valueOf(area.x));
    place.setAttribute("imageTopPosition", String.valueOf(area.y));
    place.setAttribute("imageWidth", String.valueOf(area.width));
    place.setAttribute("imageHeight", String.valueOf(area.height));
    place.setAttribute("interlaceFlag", "FALSE");
    IIOMetadataNode control = child(root, "GraphicControlExtension");
    control.setAttribute("disposalMethod", "doNotDispose");
    control.setAttribute("delayTime", String.valueOf(time));
    control.setAttribute("transparentColorFlag", "TRUE");
    control.setAttribute("transparentColorIndex", String.valueOf(Palette.CLEAR));
    if (latest == null) {
      IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
      loop.setAttribute("applicationID", "NETSCAPE");
      loop.setAttribute("authenticationCode", "2.0");
      loop.setUserObject(new byte[] {1, 0, 0}); // The count of loops, where 0 is for ever.
      root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
    }
    metadata.setFromTree(format, root);
    return metadata;
  }

  private static IIOMetadataNode child(IIOMetadataNode root, String name) {
    return (IIOMetadataNode) root.getElementsByTagName(name).item(0);
  }
}
