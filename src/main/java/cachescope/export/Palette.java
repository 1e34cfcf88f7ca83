package cachescope.export;

import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Theme;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The 256 colours of a GIF. A drawing has only the theme's inks, and blends of two of them at
 * smoothed edges and in fades. So one fixed palette serves every frame: flat colour is exact, with
 * no dithering and no flicker.
 */
final class Palette {
  /** The index that lets the frame before show through. */
  static final byte CLEAR = 0;

  private final int[] colours;

  /** For each 0xRRGGBB that has been seen, its index. For the others, {@link #CLEAR}. */
  private final byte[] nearest = new byte[1 << 24];

  Palette(Theme theme) {
    Set<Integer> wanted = new LinkedHashSet<>();
    Stream.of(Ink.values()).forEach(ink -> wanted.add(ink.rgb(theme)));
    blend(wanted, Ink.TEXT, Ink.PAPER, 16, theme);
    for (Hue hue : Hue.values()) {
      blend(wanted, hue.strong(), Ink.PAPER, 10, theme);
      blend(wanted, hue.strong(), hue.soft(), 8, theme);
      blend(wanted, Ink.TEXT, hue.soft(), 9, theme);
      blend(wanted, hue.soft(), Ink.PAPER, 4, theme);
    }
    blend(wanted, Ink.GUIDE, Ink.PAPER, 6, theme);
    colours =
        IntStream.concat(IntStream.of(Ink.PAPER.rgb(theme)), wanted.stream().mapToInt(rgb -> rgb))
            .limit(256)
            .toArray();
  }

  IndexColorModel model() {
    return new IndexColorModel(
        8, 256, Arrays.copyOf(colours, 256), 0, false, CLEAR, java.awt.image.DataBuffer.TYPE_BYTE);
  }

  byte index(int pixel) {
    int rgb = pixel & 0xffffff;
    if (nearest[rgb] == CLEAR) {
      int best = 1;
      for (int i = 2; i < colours.length; i++) {
        best = distance(colours[i], rgb) < distance(colours[best], rgb) ? i : best;
      }
      nearest[rgb] = (byte) best;
    }
    return nearest[rgb];
  }

  private static void blend(Set<Integer> colours, Ink one, Ink other, int parts, Theme theme) {
    for (int part = 1; part < parts; part++) {
      int rgb = 0;
      for (int shift = 0; shift < 24; shift += 8) {
        int from = one.rgb(theme) >> shift & 0xff;
        int to = other.rgb(theme) >> shift & 0xff;
        rgb |= (from + (to - from) * part / parts) << shift;
      }
      colours.add(rgb);
    }
  }

  private static int distance(int one, int other) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int difference = (one >> shift & 0xff) - (other >> shift & 0xff);
      sum += difference * difference;
    }
    return sum;
  }
}
