package cachescope.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Mark;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.drawing.Theme;
import cachescope.export.Glyphs.Glyph;
import java.io.StringWriter;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * Writes one drawing as SVG. Slide and drawing programs ignore embedded fonts, so what is seen of a
 * text is its outlines. The text itself lies over them, unpainted, to be searched, copied and read
 * aloud. For those who will edit it, the text can be painted instead, in whatever font they have.
 */
final class Svg {
  /** What XML 1.0 cannot hold, even escaped. */
  private static final Pattern FORBIDDEN =
      Pattern.compile("[^\\t\\n\\r\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

  private final IdentityHashMap<Glyph, String> ids = new IdentityHashMap<>();
  private final XMLStreamWriter xml;
  private final Glyphs glyphs;
  private final Theme theme;
  private final boolean editable;

  private Svg(XMLStreamWriter xml, Glyphs glyphs, Theme theme, boolean editable) {
    this.editable = editable;
    this.xml = xml;
    this.glyphs = glyphs;
    this.theme = theme;
  }

  static byte[] encode(
      Drawing drawing, Theme theme, double scale, Glyphs glyphs, boolean editable) {
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      new Svg(xml, glyphs, theme, editable).document(drawing, Size.of(drawing, scale));
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text.toString().getBytes(UTF_8);
  }

  private void document(Drawing drawing, Size size) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    open("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    xml.writeNamespace("xlink", "http://www.w3.org/1999/xlink");
    set("width", size.width());
    set("height", size.height());
    set("viewBox", 0, 0, drawing.width(), drawing.height());
    xml.writeAttribute("stroke-linejoin", "round");
    xml.writeAttribute("xml:space", "preserve");
    open("desc");
    closeWith(drawing.description());
    if (!editable) {
      define(drawing);
    }
    box(
        new Shape.Box(
            new Rect(0, 0, drawing.width(), drawing.height()), 0, Ink.PAPER, Optional.empty()));
    for (Mark mark : drawing.marks()) {
      if (mark.shape() instanceof Shape.Box box) {
        box(box);
      } else if (mark.shape() instanceof Shape.Line line) {
        line(line);
      } else if (mark.shape() instanceof Shape.Label label) {
        label(label);
      }
    }
    xml.writeEndDocument();
    xml.close();
  }

  /** An id follows from its outline's text and face, so pictures can share a web page. */
  private void define(Drawing drawing) throws XMLStreamException {
    open("defs");
    for (Shape.Label label : drawing.labels()) {
      for (Glyph glyph : glyphs.of(label.text(), label.style().face())) {
        if (!glyph.text().isBlank() && !ids.containsKey(glyph)) {
          String id =
              glyph.face().name().charAt(0)
                  + java.util.HexFormat.of().formatHex(glyph.text().getBytes(UTF_8));
          ids.put(glyph, id);
          empty("path");
          xml.writeAttribute("id", id);
          xml.writeAttribute(
              "d",
              glyph.segments().stream()
                  .map(segment -> segment.kind() + segment.operands())
                  .collect(Collectors.joining()));
        }
      }
    }
    xml.writeEndElement();
  }

  private void box(Shape.Box box) throws XMLStreamException {
    Rect area = box.area();
    empty("rect");
    set("x", area.x());
    set("y", area.y());
    set("width", Math.max(0, area.width()));
    set("height", Math.max(0, area.height()));
    set("rx", Math.max(0, box.radius()));
    set("fill", box.fill());
    if (box.outline().isPresent()) {
      stroke(box.outline().get());
    }
  }

  private void line(Shape.Line line) throws XMLStreamException {
    points("polyline", line.shaft());
    xml.writeAttribute("fill", "none");
    stroke(line.pen());
    if (!line.head().isEmpty()) {
      points("polygon", line.head());
      set("fill", line.pen().ink());
    }
  }

  private void label(Shape.Label label) throws XMLStreamException {
    TextStyle style = label.style();
    if (!editable) {
      outlines(label);
    }
    open("text");
    set("x", label.area().x());
    set("y", label.baseline());
    set("font-size", style.size());
    xml.writeAttribute(
        "font-family",
        style.face() == Face.MONO
            ? "'JetBrains Mono', Menlo, 'Courier New', monospace"
            : "Inter, Helvetica, Arial, sans-serif");
    if (editable) {
      set("font-weight", style.face() == Face.BOLD ? 600 : 400);
      set("fill", label.ink());
    } else {
      set("textLength", label.area().width());
      set("fill-opacity", 0);
    }
    closeWith(label.text());
  }

  private void outlines(Shape.Label label) throws XMLStreamException {
    TextStyle style = label.style();
    open("g");
    set("fill", label.ink());
    xml.writeAttribute(
        "transform",
        "translate("
            + Decimals.of(label.area().x(), label.baseline())
            + ") scale("
            + Decimals.of(style.size())
            + ") scale("
            + Decimals.of(1.0 / Glyphs.EM)
            + ")");
    double x = 0;
    for (Glyph glyph : glyphs.of(label.text(), style.face())) {
      String id = ids.get(glyph);
      if (id != null) {
        xml.writeEmptyElement("use");
        xml.writeAttribute("xlink:href", "#" + id);
        set("x", Math.rint(x));
      }
      x += glyph.advance();
    }
    xml.writeEndElement();
  }

  private void points(String element, List<Point> points) throws XMLStreamException {
    empty(element);
    set("points", points.stream().flatMapToDouble(it -> DoubleStream.of(it.x(), it.y())).toArray());
  }

  private void stroke(Pen pen) throws XMLStreamException {
    set("stroke", pen.ink());
    set("stroke-width", pen.width());
    if (pen.dashed()) {
      set("stroke-dasharray", Pen.DASH);
    }
  }

  private void open(String element) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
  }

  private void empty(String element) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeEmptyElement(element);
  }

  private void closeWith(String text) throws XMLStreamException {
    xml.writeCharacters(FORBIDDEN.matcher(text).replaceAll("�"));
    xml.writeEndElement();
  }

  private void set(String attribute, double... numbers) throws XMLStreamException {
    xml.writeAttribute(attribute, Decimals.of(numbers));
  }

  private void set(String attribute, Ink ink) throws XMLStreamException {
    xml.writeAttribute(attribute, String.format(Locale.ROOT, "#%06x", ink.rgb(theme)));
  }
}
