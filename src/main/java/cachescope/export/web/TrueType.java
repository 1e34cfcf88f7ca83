package cachescope.export.web;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16BE;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.geom.PathIterator;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;

/**
 * Makes a TrueType file of only some characters of a font. The whole of Inter is 600 kB a weight.
 * It has no kerning and no ligatures, so a browser sets text exactly as wide as layout measured it.
 */
final class TrueType {
  static final int EM = 2048;

  private static final int ASCENT = 1984;
  private static final int DESCENT = 494;
  private static final FontRenderContext FRACTIONAL = new FontRenderContext(null, true, true);
  private static final String NOTICE =
      "Subset of Inter (2016 The Inter Project Authors) or JetBrains Mono (2020 The JetBrains Mono"
          + " Project Authors), under the SIL Open Font License 1.1";

  private final Table outlines = new Table();
  private final Table offsets = new Table();
  private final Table metrics = new Table();
  private final List<Character> characters = new ArrayList<>();
  private int mostPoints;
  private int mostContours;

  private record Dot(int x, int y, boolean onCurve) {}

  /** Bytes in the order of the format. */
  private static final class Table extends ByteArrayOutputStream {
    Table shorts(int... values) {
      for (int value : values) {
        write(value >> 8);
        write(value);
      }
      return this;
    }

    Table ints(int... values) {
      Arrays.stream(values).forEach(value -> shorts(value >> 16, value));
      return this;
    }

    Table bytes(byte[] bytes) {
      writeBytes(bytes);
      return this;
    }
  }

  private TrueType() {}

  /** {@code font} has the size {@link #EM}. Characters that it lacks are left out. */
  static byte[] subset(Font font, String name, SortedSet<Character> wanted) {
    TrueType file = new TrueType();
    file.glyph(List.of(), EM / 2);
    for (char character : wanted) {
      if (font.canDisplay(character) && !Character.isSurrogate(character) && character < 0xfffe) {
        GlyphVector glyph = font.createGlyphVector(FRACTIONAL, new char[] {character});
        file.characters.add(character);
        file.glyph(
            contours(glyph.getGlyphOutline(0).getPathIterator(null)),
            Math.round(glyph.getGlyphMetrics(0).getAdvance()));
      }
    }
    return join(file.tables(name));
  }

  /** A cubic curve becomes two quadratic ones, which meet it at its middle. */
  private static List<List<Dot>> contours(PathIterator path) {
    List<List<Dot>> contours = new ArrayList<>();
    List<Dot> dots = new ArrayList<>();
    double[] c = new double[6];
    for (; !path.isDone(); path.next()) {
      switch (path.currentSegment(c)) {
        case PathIterator.SEG_MOVETO -> {
          dots = new ArrayList<>(List.of(dot(c[0], c[1], true)));
          contours.add(dots);
        }
        case PathIterator.SEG_LINETO -> dots.add(dot(c[0], c[1], true));
        case PathIterator.SEG_QUADTO ->
            dots.addAll(List.of(dot(c[0], c[1], false), dot(c[2], c[3], true)));
        case PathIterator.SEG_CUBICTO -> {
          Dot from = dots.get(dots.size() - 1);
          dots.add(dot((from.x() + 3 * c[0]) / 4, (3 * c[1] - from.y()) / 4, false));
          dots.add(dot((c[4] + 3 * c[2]) / 4, (c[5] + 3 * c[3]) / 4, false));
          dots.add(dot(c[4], c[5], true));
        }
        default -> {} // Every contour closes by itself.
      }
    }
    return contours;
  }

  /** Y grows upwards in a font. */
  private static Dot dot(double x, double y, boolean onCurve) {
    return new Dot((int) Math.round(x), (int) Math.round(-y), onCurve);
  }

  private void glyph(List<List<Dot>> contours, int advance) {
    List<Dot> dots = contours.stream().flatMap(List::stream).toList();
    IntSummaryStatistics xs = dots.stream().mapToInt(Dot::x).summaryStatistics();
    IntSummaryStatistics ys = dots.stream().mapToInt(Dot::y).summaryStatistics();
    offsets.ints(outlines.size());
    metrics.shorts(advance, dots.isEmpty() ? 0 : xs.getMin());
    if (dots.isEmpty()) {
      return;
    }
    mostPoints = Math.max(mostPoints, dots.size());
    mostContours = Math.max(mostContours, contours.size());
    outlines.shorts(contours.size(), xs.getMin(), ys.getMin(), xs.getMax(), ys.getMax());
    int end = -1;
    for (List<Dot> contour : contours) {
      end += contour.size();
      outlines.shorts(end);
    }
    outlines.shorts(0); // no hints
    dots.forEach(dot -> outlines.write(dot.onCurve() ? 1 : 0));
    for (int i = 0; i < dots.size(); i++) {
      outlines.shorts(dots.get(i).x() - (i == 0 ? 0 : dots.get(i - 1).x()));
    }
    for (int i = 0; i < dots.size(); i++) {
      outlines.shorts(dots.get(i).y() - (i == 0 ? 0 : dots.get(i - 1).y()));
    }
    outlines.bytes(new byte[-outlines.size() & 3]);
  }

  /** The fields are in the order of the OpenType specification. */
  private Map<String, Table> tables(String name) {
    int glyphs = characters.size() + 1;
    Map<String, Table> tables = new TreeMap<>();
    tables.put("glyf", outlines);
    tables.put("loca", offsets.ints(outlines.size()));
    tables.put("hmtx", metrics);
    tables.put("cmap", characterMap());
    tables.put("name", names(name));
    tables.put(
        "head",
        new Table()
            .ints(0x10000, 0x10000, 0, 0x5f0f3cf5)
            .shorts(3, EM)
            .ints(0, 0, 0, 0)
            .shorts(-EM, -EM, 3 * EM, 2 * EM, 0, 8, 2, 1, 0));
    tables.put(
        "hhea",
        new Table()
            .ints(0x10000)
            .shorts(ASCENT, -DESCENT, 0, 3 * EM, 0, 0, 3 * EM, 1, 0, 0, 0, 0, 0, 0, 0, glyphs));
    tables.put(
        "maxp",
        new Table()
            .ints(0x10000)
            .shorts(glyphs, mostPoints, mostContours, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0));
    tables.put(
        "OS/2",
        new Table()
            .shorts(1, EM / 2, 400, 5, 0, 1300, 1300, 0, 150, 1300, 1300, 0, 700, 140, 670, 0)
            .bytes(new byte[10])
            .ints(1, 0, 0, 0)
            .bytes("NONE".getBytes(US_ASCII))
            .shorts(0x40, characters.get(0), characters.get(characters.size() - 1))
            .shorts(ASCENT, -DESCENT, 0, ASCENT, DESCENT)
            .ints(1, 0));
    tables.put("post", new Table().ints(0x30000, 0).shorts(-300, 140).ints(0, 0, 0, 0, 0));
    return tables;
  }

  /** Format 4, with a segment for each character and one to end them. */
  private Table characterMap() {
    int count = characters.size() + 1;
    int power = Integer.highestOneBit(count);
    Table map = new Table().shorts(0, 1, 3, 1).ints(12).shorts(4, 16 + 8 * count, 0, 2 * count);
    map.shorts(2 * power, Integer.numberOfTrailingZeros(power), 2 * (count - power));
    characters.forEach(character -> map.shorts(character));
    map.shorts(0xffff, 0);
    characters.forEach(character -> map.shorts(character));
    map.shorts(0xffff);
    for (int i = 0; i < characters.size(); i++) {
      map.shorts(i + 1 - characters.get(i));
    }
    return map.shorts(1).bytes(new byte[2 * count]);
  }

  /** The copyright, family, style, id, full name, version and PostScript name. */
  private static Table names(String name) {
    List<String> texts = List.of(NOTICE, name, "Regular", name, name, "Version 1.0", name);
    Table names = new Table().shorts(0, texts.size(), 6 + 12 * texts.size());
    int offset = 0;
    for (int id = 0; id < texts.size(); id++) {
      names.shorts(3, 1, 0x409, id, 2 * texts.get(id).length(), offset);
      offset += 2 * texts.get(id).length();
    }
    return names.bytes(String.join("", texts).getBytes(UTF_16BE));
  }

  private static byte[] join(Map<String, Table> tables) {
    int power = Integer.highestOneBit(tables.size());
    Table file = new Table().ints(0x10000).shorts(tables.size(), 16 * power);
    file.shorts(Integer.numberOfTrailingZeros(power), 16 * (tables.size() - power));
    Table body = new Table();
    tables.forEach(
        (tag, table) -> {
          byte[] padded = Arrays.copyOf(table.toByteArray(), (table.size() + 3) & ~3);
          int sum = 0;
          for (ByteBuffer words = ByteBuffer.wrap(padded); words.hasRemaining(); ) {
            sum += words.getInt();
          }
          file.bytes(tag.getBytes(US_ASCII))
              .ints(sum, 12 + 16 * tables.size() + body.size(), table.size());
          body.bytes(padded);
        });
    return file.bytes(body.toByteArray()).toByteArray();
  }
}
