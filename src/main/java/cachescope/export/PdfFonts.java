package cachescope.export;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16BE;

import cachescope.diagram.drawing.Face;
import cachescope.export.Glyphs.Glyph;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSFloat;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;

/**
 * The fonts of one PDF, made of the glyphs that it uses. PDFBox embeds only TrueType outlines, and
 * neither Inter nor Noto Sans CJK has those. So these are Type 3 fonts (ISO 32000, 9.6.5), each
 * with a map back to Unicode, which is what lets a reader search and copy.
 */
final class PdfFonts {
  private static final int CODES = 256;

  /** Where a glyph is: its font's name among the resources, and its byte in that font. */
  record Code(String font, int value) {}

  private final IdentityHashMap<Glyph, Code> codes = new IdentityHashMap<>();
  private final Map<String, List<Glyph>> fonts = new LinkedHashMap<>();
  private final Map<Face, String> filling = new EnumMap<>(Face.class);

  Code code(Glyph glyph) {
    return codes.computeIfAbsent(glyph, this::add);
  }

  /** A compressed stream of operators. */
  static COSStream stream(PDDocument document, CharSequence content) {
    COSStream stream = document.getDocument().createCOSStream();
    try (OutputStream out = stream.createOutputStream(COSName.FLATE_DECODE)) {
      out.write(content.toString().getBytes(US_ASCII));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return stream;
  }

  /** Every font by its name, once all text has been set. */
  COSDictionary embed(PDDocument document) {
    COSDictionary all = new COSDictionary();
    fonts.forEach((name, glyphs) -> all.setItem(name, font(document, name, glyphs)));
    return all;
  }

  private Code add(Glyph glyph) {
    String name = filling.get(glyph.face());
    if (name == null || Objects.requireNonNull(fonts.get(name)).size() == CODES) {
      name = glyph.face().name() + fonts.size();
      filling.put(glyph.face(), name);
    }
    List<Glyph> font = fonts.computeIfAbsent(name, it -> new ArrayList<>());
    font.add(glyph);
    return new Code(name, font.size() - 1);
  }

  private static COSDictionary font(PDDocument document, String name, List<Glyph> glyphs) {
    COSDictionary procedures = new COSDictionary();
    COSArray names = new COSArray(List.of(COSInteger.ZERO));
    COSArray widths = new COSArray();
    Rectangle2D bounds = new Rectangle2D.Double();
    for (Glyph glyph : glyphs) {
      COSName own = COSName.getPDFName(glyphName(glyph, widths.size()));
      names.add(own);
      widths.add(new COSFloat((float) glyph.advance()));
      procedures.setItem(own, stream(document, procedure(glyph)));
      bounds.add(glyph.outline().getBounds());
    }
    PDRectangle box =
        new PDRectangle(
            (float) bounds.getX(),
            (float) -bounds.getMaxY(),
            (float) bounds.getWidth(),
            (float) bounds.getHeight());
    COSDictionary encoding = new COSDictionary();
    encoding.setItem(COSName.DIFFERENCES, names);
    COSArray matrix = new COSArray();
    matrix.setFloatArray(new float[] {1f / Glyphs.EM, 0, 0, 1f / Glyphs.EM, 0, 0});
    COSDictionary font = new COSDictionary();
    font.setItem(COSName.TYPE, COSName.FONT);
    font.setItem(COSName.SUBTYPE, COSName.TYPE3);
    font.setName(COSName.NAME, name);
    font.setItem(COSName.FONT_BBOX, box);
    font.setItem(COSName.FONT_MATRIX, matrix);
    font.setItem(COSName.FONT_DESC, descriptor(name, box));
    font.setItem(COSName.CHAR_PROCS, procedures);
    font.setItem(COSName.ENCODING, encoding);
    font.setInt(COSName.FIRST_CHAR, 0);
    font.setInt(COSName.LAST_CHAR, glyphs.size() - 1);
    font.setItem(COSName.WIDTHS, widths);
    font.setItem(COSName.TO_UNICODE, stream(document, toUnicode(glyphs)));
    return font;
  }

  /** Poppler judges a Type 3 font's size by the glyphs that are named after letters. */
  private static String glyphName(Glyph glyph, int code) {
    return glyph.text().matches("[A-Za-z]") ? glyph.text() : "g" + code;
  }

  private static PDFontDescriptor descriptor(String name, PDRectangle box) {
    PDFontDescriptor descriptor = new PDFontDescriptor(new COSDictionary());
    descriptor.getCOSObject().setItem(COSName.TYPE, COSName.FONT_DESC);
    descriptor.setFontName(name);
    descriptor.setFontBoundingBox(box);
    descriptor.setSymbolic(true);
    descriptor.setItalicAngle(0);
    descriptor.setAscent(950);
    descriptor.setCapHeight(730);
    descriptor.setDescent(-250);
    return descriptor;
  }

  private static String procedure(Glyph glyph) {
    Rectangle2D box = glyph.outline().getBounds();
    StringBuilder text =
        new StringBuilder(
            Decimals.of(
                glyph.advance(), 0, box.getX(), -box.getMaxY(), box.getMaxX(), -box.getY()));
    text.append(" d1\n");
    List<Glyphs.Segment> segments = glyph.segments();
    for (Glyphs.Segment segment : segments) {
      for (int i = 0; i < segment.numbers().size(); i++) {
        text.append(segment.numbers().get(i) * (i % 2 == 0 ? 1 : -1)).append(' ');
      }
      text.append(segment.kind() == 'Z' ? 'h' : Character.toLowerCase(segment.kind())).append('\n');
    }
    return text + (segments.isEmpty() ? "" : "f\n");
  }

  private static String toUnicode(List<Glyph> glyphs) {
    StringBuilder map =
        new StringBuilder(
            """
            /CIDInit /ProcSet findresource begin 12 dict begin begincmap
            /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
            /CMapName /Adobe-Identity-UCS def /CMapType 2 def
            1 begincodespacerange <00> <ff> endcodespacerange
            """);
    HexFormat hex = HexFormat.of();
    for (int code = 0; code < glyphs.size(); code++) {
      map.append("1 beginbfchar <")
          .append(hex.toHexDigits((byte) code))
          .append("> <")
          .append(hex.formatHex(asSeen(glyphs.get(code).text()).getBytes(UTF_16BE)))
          .append("> endbfchar\n");
    }
    return map + "endcmap CMapName currentdict /CMap defineresource pop end end\n";
  }

  /** A reader takes a page's text to run from left to right, and turns Arabic round itself. */
  private static String asSeen(String text) {
    return java.text.Bidi.requiresBidi(text.toCharArray(), 0, text.length())
        ? new StringBuilder(text).reverse().toString()
        : text;
  }
}
