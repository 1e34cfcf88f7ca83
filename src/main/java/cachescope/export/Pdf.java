package cachescope.export;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.drawing.Theme;
import cachescope.diagram.talk.ColumnWidths;
import cachescope.diagram.talk.StyledText;
import cachescope.lesson.Block;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/**
 * An A4 document that is filled from top to bottom, and turns its own pages. Its text can be
 * searched and copied, and its pictures are vectors.
 *
 * <pre>{@code
 * Pdf pdf = new Pdf("Eviction", Theme.LIGHT);
 * pdf.title("Eviction").heading("Question 1").paragraph("Which key goes?");
 * pdf.picture(storyboard.slide(0, pdf.typefaces())).space(60).pageBreak();
 * Output.write(file, pdf.bytes());
 * }</pre>
 */
public final class Pdf {
  private static final Rect BODY = PdfPages.BODY;
  private static final TextStyle TITLE = new TextStyle(Face.BOLD, 24);
  private static final TextStyle HEADING = new TextStyle(Face.BOLD, 14);
  private static final TextStyle TEXT = new TextStyle(Face.SANS, 10.5);
  private static final TextStyle CODE = new TextStyle(Face.MONO, 9);
  private static final TextStyle CELL = new TextStyle(Face.SANS, 9.5);
  private static final TextStyle LABEL = new TextStyle(Face.BOLD, 9);
  private static final double PADDING = 7;
  private static final double POINTS_A_PIXEL = 0.75;
  private static final Pen RULE = Pen.solid(Ink.BORDER, 0.6);
  private static final double LEADING = 1.5;
  private static final double GAP = 8;
  private static final double INDENT = 18;

  /** A small drawing is not blown up past this, at which its body text is as large as prose. */
  private static final double LARGEST_SCALE = 0.6;

  /** A strip of a page, which is painted once its top is known. */
  private record Strip(double height, DoubleConsumer paint) {}

  private final Typefaces typefaces;
  private final PdfPages pages;

  /** Strips that wait to go on the same page as the next. */
  private final List<Strip> held = new ArrayList<>();

  private double y = BODY.y();
  private double gap;
  private boolean broken;

  /** The name stands in the footer and in the file's properties. */
  public Pdf(String name, Theme theme) {
    this(name, theme, new Typefaces());
  }

  Pdf(String name, Theme theme, Typefaces typefaces) {
    this.typefaces = typefaces;
    pages = new PdfPages(name, PdfPages.A4, theme, typefaces);
  }

  /** What its drawings must be laid out with. It also knows of characters that no font has. */
  public Typefaces typefaces() {
    return typefaces;
  }

  /** Large text over a rule. */
  public Pdf title(String text) {
    held.addAll(lines(StyledText.plain(text), TITLE, Ink.TEXT, BODY));
    Pen pen = Pen.solid(Ink.BLUE, 1.5);
    held.add(new Strip(18, top -> rule(BODY, top + 4, pen)));
    return this;
  }

  /** A heading is a bookmark too, and stays on the page of what follows it. */
  public Pdf heading(String text) {
    gap = Math.max(gap, 2 * GAP);
    held.add(new Strip(0, top -> pages.bookmark(text, top)));
    held.addAll(lines(StyledText.plain(text), HEADING, Ink.BLUE, BODY));
    held.add(blank(GAP / 2));
    return this;
  }

  /** Plain text, wrapped. A line break in it is kept. */
  public Pdf paragraph(String text) {
    return paragraph(new Block.Paragraph(StyledText.plain(text), 0, ""));
  }

  /** Styled text, which may be an item of a list. */
  public Pdf paragraph(Block.Paragraph paragraph) {
    Rect column = BODY.dropLeft(Math.min(paragraph.depth(), 12) * INDENT);
    List<Strip> lines = new ArrayList<>(lines(paragraph.spans(), TEXT, Ink.TEXT, column));
    if (!lines.isEmpty()) {
      String marker = paragraph.marker().strip();
      double x = column.x() - typefaces.width(marker, TEXT) - 6;
      lines.set(
          0,
          over(
              lines.get(0),
              top ->
                  pages
                      .canvas()
                      .text(marker, TEXT, false, Ink.MUTED, new Point(x, baseline(top, TEXT)))));
    }
    flow(lines);
    gap = paragraph.depth() > 0 ? GAP * 0.6 : GAP;
    return this;
  }

  /** Lines in a fixed-width face, on a panel. */
  public Pdf code(String text) {
    List<Strip> lines = new ArrayList<>(List.of(blank(6)));
    Rect room = BODY.inset(10, 0);
    String code = StyledText.hung(text, CODE, typefaces, room.width() - 1);
    lines.addAll(lines(StyledText.plain(code), CODE, Ink.TEXT, room));
    lines.add(blank(6));
    flow(lines.stream().map(line -> shaded(line, BODY)).toList());
    return this;
  }

  /** A framed picture, as wide as the page allows. It is never split. */
  public Pdf picture(Drawing drawing) {
    Rect size = fit(drawing.width(), drawing.height(), LARGEST_SCALE);
    flow(
        List.of(
            new Strip(
                size.height(),
                top -> {
                  Rect area = size.moved(0, top);
                  pages.canvas().shape(new Shape.Box(area, 4, Ink.PAPER, Optional.of(RULE)));
                  pages.canvas().drawing(drawing, area);
                })));
    gap = GAP * 1.5;
    return this;
  }

  /** A picture of the lesson's own. One that cannot be decoded is replaced by its description. */
  public Pdf picture(Block.Picture picture) {
    Rect size = fit(picture.width(), picture.height(), POINTS_A_PIXEL);
    Optional<String> image = pages.embed(picture);
    if (image.isEmpty()) {
      return paragraph(tr("[A damaged picture: {0}]", picture.alt()));
    }
    flow(
        List.of(
            new Strip(
                size.height(), top -> pages.canvas().image(image.get(), size.moved(0, top)))));
    return this;
  }

  /** A small line over what follows it: a name, and a command that is cut to fit. */
  public Pdf label(String name, String command) {
    gap = Math.max(gap, 2 * GAP);
    double x = typefaces.width(name, LABEL) + 10;
    String shown = typefaces.fit(command.replace('\n', ' '), CODE, BODY.width() - x);
    held.add(
        new Strip(
            LABEL.size() * LEADING + 2,
            top -> {
              Point start = new Point(BODY.x(), baseline(top, LABEL));
              pages.canvas().text(name, LABEL, false, Ink.TEXT, start);
              pages.canvas().text(shown, CODE, false, Ink.MUTED, start.plus(x, 0));
            }));
    return this;
  }

  /** Cells wrap, under a shaded header. */
  public Pdf table(Block.Table table) {
    double[] wanted = new double[table.columns().size()];
    for (List<Block.Paragraph> row : table.rows()) {
      for (int column = 0; column < wanted.length; column++) {
        double width = new StyledText(row.get(column).spans(), CELL, typefaces).width();
        wanted[column] = Math.max(wanted[column], width + 2 * PADDING + 1);
      }
    }
    double[] widths = ColumnWidths.of(wanted, BODY.width());
    Rect column = BODY.takeLeft(Arrays.stream(widths).sum());
    for (int index = 0; index < table.rows().size(); index++) {
      List<Strip> row = row(table.rows().get(index), table.columns(), widths);
      if (index == 0) {
        row.forEach(strip -> held.add(shaded(strip, column)));
      } else {
        row.add(new Strip(0, top -> rule(column, top, RULE)));
        flow(row);
        gap = 0;
      }
    }
    place();
    gap = GAP * 1.5;
    return this;
  }

  /** Empty room, such as for a written answer, in points. A line of prose takes 16. */
  public Pdf space(double points) {
    flow(List.of(blank(points)));
    return this;
  }

  /** What comes next starts a page. No page is left empty. */
  public Pdf pageBreak() {
    place();
    broken = true;
    return this;
  }

  /** Ends the document. Nothing can be added afterwards. */
  public byte[] bytes() {
    place();
    return pages.finish();
  }

  /** An area at the top of the sheet, in the middle, that a picture of this size is scaled to. */
  private static Rect fit(double width, double height, double largestScale) {
    double scale =
        Math.min(largestScale, Math.min(BODY.width() / width, BODY.height() * 0.85 / height));
    return new Rect(BODY.centre().x() - width * scale / 2, 0, width * scale, height * scale);
  }

  /** A strip for each line of the tallest cell, so that even a row longer than a page is whole. */
  private List<Strip> row(
      List<Block.Paragraph> cells, List<Block.Table.Align> aligns, double[] widths) {
    List<Strip> strips = new ArrayList<>();
    double x = BODY.x();
    for (int column = 0; column < widths.length; column++) {
      double share =
          switch (aligns.get(column)) {
            case LEFT -> 0;
            case CENTER -> 0.5;
            case RIGHT -> 1;
          };
      Rect room = new Rect(x, 0, widths[column], 0).inset(Math.min(PADDING, widths[column] / 4), 0);
      List<Strip> lines = lines(cells.get(column).spans(), CELL, Ink.TEXT, room, share);
      for (int line = 0; line < lines.size(); line++) {
        if (line < strips.size()) {
          strips.set(line, over(lines.get(line), strips.get(line).paint()));
        } else {
          strips.add(lines.get(line));
        }
      }
      x += widths[column];
    }
    strips.add(0, blank(3));
    strips.add(blank(3));
    return strips;
  }

  private List<Strip> lines(List<Block.Span> spans, TextStyle style, Ink ink, Rect column) {
    return lines(spans, style, ink, column, 0);
  }

  /** {@code share} is how much of a line's spare room goes before it. */
  private List<Strip> lines(
      List<Block.Span> spans, TextStyle style, Ink ink, Rect column, double share) {
    StyledText prose = new StyledText(spans, style, typefaces);
    List<Strip> strips = new ArrayList<>();
    for (List<StyledText.Run> runs : prose.lines(column.width())) {
      double x = column.x() + (column.width() - prose.width(runs)) * share;
      strips.add(
          new Strip(
              style.size() * LEADING,
              top -> {
                for (StyledText.Run run : runs) {
                  Point start = new Point(x + run.x(), baseline(top, style));
                  set(run, ink, start);
                }
              }));
    }
    return strips;
  }

  private void set(StyledText.Run run, Ink ink, Point start) {
    pages
        .canvas()
        .text(
            run.text(), run.style(), run.italic(), run.link().isPresent() ? Ink.BLUE : ink, start);
    run.link()
        .ifPresent(
            address -> {
              double size = run.style().size();
              Rect area =
                  new Rect(
                      start.x(),
                      start.y() - size,
                      typefaces.width(run.text(), run.style()),
                      size * 1.25);
              rule(area, start.y() + 1.5, Pen.solid(Ink.BLUE, 0.5));
              pages.link(area, address);
            });
  }

  private static double baseline(double top, TextStyle style) {
    return top + style.size() * (LEADING / 2 + 0.365);
  }

  private static Strip blank(double height) {
    return new Strip(height, top -> {});
  }

  private static Strip over(Strip strip, DoubleConsumer ground) {
    return new Strip(strip.height(), ground.andThen(strip.paint()));
  }

  /** The ground reaches a little into the next strip, so that no seam shows between them. */
  private Strip shaded(Strip strip, Rect column) {
    Rect area = new Rect(column.x(), 0, column.width(), strip.height() + 1);
    Shape ground = new Shape.Box(area, 0, Ink.PANEL, Optional.empty());
    return over(strip, top -> pages.canvas().shape(ground.moved(0, top)));
  }

  private void rule(Rect column, double at, Pen pen) {
    List<Point> ends = List.of(new Point(column.x(), at), new Point(column.right(), at));
    pages.canvas().shape(new Shape.Line(ends, pen, false));
  }

  /** A page may end inside a block, but not within three strips of either end. */
  private void flow(List<Strip> strips) {
    for (int i = 0; i < strips.size(); i++) {
      held.add(strips.get(i));
      if (i >= 2 && i < strips.size() - 3) {
        place();
      }
    }
    place();
    gap = GAP;
  }

  private void place() {
    double together = held.stream().mapToDouble(Strip::height).sum();
    for (Strip strip : held) {
      if (y > BODY.y()
          && (broken || y + gap + Math.max(together, strip.height()) > BODY.bottom())) {
        pages.turn();
        y = BODY.y();
      }
      y += y > BODY.y() ? gap : 0;
      strip.paint().accept(y);
      y += strip.height();
      together = 0;
      gap = 0;
      broken = false;
    }
    held.clear();
  }
}
