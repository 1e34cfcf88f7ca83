package cachescope.export;

import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.drawing.Theme;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** Collects the operators of one page of a PDF. As in a drawing, Y grows downwards. */
final class PdfCanvas {
  /** How far short of a corner the handles of a quarter circle stop, in radii. */
  private static final double HANDLE = 0.4477;

  private static final double SLANT = 0.18;

  private final StringBuilder content = new StringBuilder();
  private final Glyphs glyphs;
  private final PdfFonts fonts;
  private final Theme theme;

  PdfCanvas(double height, Glyphs glyphs, PdfFonts fonts, Theme theme) {
    this.glyphs = glyphs;
    this.fonts = fonts;
    this.theme = theme;
    put("cm", 1, 0, 0, -1, 0, height);
    put("j", 1);
  }

  CharSequence content() {
    return content;
  }

  /** Fits a drawing to an area of the same proportions. */
  void drawing(Drawing drawing, Rect area) {
    put("q");
    put("re W n", area.x(), area.y(), area.width(), area.height());
    put("cm", 1, 0, 0, 1, area.x(), area.y());
    float scale = (float) (area.width() / drawing.width());
    content.append(String.format(Locale.ROOT, "%f 0 0 %f 0 0 cm\n", scale, scale));
    drawing.marks().forEach(mark -> shape(mark.shape()));
    put("Q");
  }

  /** Draws the image that has this name among the resources. */
  void image(String name, Rect area) {
    put("q");
    put("cm /" + name + " Do Q", area.width(), 0, 0, -area.height(), area.x(), area.bottom());
  }

  void shape(Shape shape) {
    if (shape instanceof Shape.Box box) {
      use(box.fill(), "rg");
      box.outline().ifPresent(this::use);
      outline(box.area(), box.radius());
      put(box.outline().isPresent() ? "B" : "f");
    } else if (shape instanceof Shape.Line line) {
      use(line.pen());
      path(line.shaft(), "S");
      if (!line.head().isEmpty()) {
        use(line.pen().ink(), "rg");
        path(line.head(), "f");
      }
    } else if (shape instanceof Shape.Label label) {
      Point start = new Point(label.area().x(), label.baseline());
      text(label.text(), label.style(), false, label.ink(), start);
    }
  }

  /** Sets one line, from a point on its baseline. */
  void text(String text, TextStyle style, boolean italic, Ink ink, Point start) {
    if (text.isEmpty()) {
      return;
    }
    use(ink, "rg");
    put("BT");
    put("Tm", 1, 0, italic ? SLANT : 0, -1, start.x(), start.y());
    String font = "";
    for (Glyphs.Glyph glyph : glyphs.of(text, style.face())) {
      PdfFonts.Code code = fonts.code(glyph);
      if (!code.font().equals(font)) {
        content.append(font.isEmpty() ? "/" : "> Tj /").append(code.font());
        content.append(' ').append(Decimals.of(style.size())).append(" Tf <");
        font = code.font();
      }
      HexFormat.of().toHexDigits(content, (byte) code.value());
    }
    put("> Tj ET");
  }

  private void outline(Rect area, double radius) {
    double r = Math.max(0, Math.min(radius, Math.min(area.width(), area.height()) / 2));
    double h = r * HANDLE;
    double left = area.x();
    double top = area.y();
    double right = area.right();
    double bottom = area.bottom();
    put("m", left + r, top);
    put("l", right - r, top);
    put("c", right - h, top, right, top + h, right, top + r);
    put("l", right, bottom - r);
    put("c", right, bottom - h, right - h, bottom, right - r, bottom);
    put("l", left + r, bottom);
    put("c", left + h, bottom, left, bottom - h, left, bottom - r);
    put("l", left, top + r);
    put("c h", left, top + h, left + h, top, left + r, top);
  }

  private void path(List<Point> points, String paint) {
    for (int i = 0; i < points.size(); i++) {
      put(i == 0 ? "m" : "l", points.get(i).x(), points.get(i).y());
    }
    put(paint);
  }

  private void use(Pen pen) {
    use(pen.ink(), "RG");
    put("w", pen.width());
    put("[" + (pen.dashed() ? Decimals.of(Pen.DASH) : "") + "] 0 d");
  }

  private void use(Ink ink, String operator) {
    int rgb = ink.rgb(theme);
    put(operator, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0);
  }

  private void put(String operator, double... operands) {
    content.append(Decimals.of(operands)).append(' ').append(operator).append('\n');
  }
}
