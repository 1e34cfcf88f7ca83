package cachescope.diagram.talk;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.TextStyle;
import cachescope.lesson.Block;
import cachescope.lesson.command.Asking;
import cachescope.lesson.exercise.Prediction;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Sets notes down a column, at one size. What comes below the column's foot is left out. */
public final class Typesetter {
  private static final double LEADING = 1.32;
  private static final double PADDING = 10;
  private static final int DEEPEST = 3;
  private static final double LEAST_SHRUNK_CODE = 22;

  private final Sketch sketch;
  private final Rect column;
  private final TextStyle body;
  private final Function<Prediction, Optional<String>> votes;
  private final List<Staging.Link> links = new ArrayList<>();
  private final List<Staging.Choice> choices = new ArrayList<>();
  private double y;
  private double gap;
  private int marks;

  Typesetter(
      Sketch sketch, Rect column, double size, Function<Prediction, Optional<String>> votes) {
    this.sketch = sketch;
    this.column = column;
    this.votes = votes;
    body = new TextStyle(Face.SANS, size);
    y = column.y();
  }

  /** Returns the height that is left under them, which is negative if they do not all fit. */
  double set(List<Note> notes) {
    notes.forEach(note -> note.set(this));
    return column.bottom() - y;
  }

  List<Staging.Link> links() {
    return links;
  }

  List<Staging.Choice> choices() {
    return choices;
  }

  Optional<String> vote(Prediction question) {
    return votes.apply(question).filter(it -> !it.isBlank());
  }

  void eyebrow(String text, Hue hue) {
    gap *= 1.8;
    TextStyle style = new TextStyle(Face.BOLD, Math.max(16, body.size() * 0.75));
    flow(StyledText.plain(text), style, hue.strong(), column, 0.2);
  }

  void strong(String text) {
    flow(StyledText.plain(text), new TextStyle(Face.BOLD, body.size()), Ink.TEXT, column, 0.5);
  }

  void plain(String text) {
    if (!text.isEmpty()) {
      flow(StyledText.plain(text), body, Ink.TEXT, column, 0.6);
    }
  }

  void paragraph(Block.Paragraph paragraph) {
    Rect room = column.dropLeft(Math.min(paragraph.depth(), DEEPEST) * body.size() * 1.3);
    if (!paragraph.marker().isBlank()) {
      String marker = paragraph.marker().strip();
      double width = sketch.measure().width(marker, body);
      double x = Math.max(column.x() - PADDING, room.x() - width - body.size() * 0.3);
      label(marker, body, Ink.MUTED, new Rect(x, y + gap, room.x() - x, pitch(body)));
    }
    flow(paragraph.spans(), body, Ink.TEXT, room, 0.6);
  }

  /** Large code is set smaller before a line of it is broken. */
  void code(String text) {
    TextMeasure measure = sketch.measure();
    double room = column.width() - 2 * PADDING - 1;
    TextStyle usual = new TextStyle(Face.MONO, Math.max(16, body.size() * 0.85));
    double widest =
        text.lines().mapToDouble(line -> measure.width(line, usual)).reduce(1, Math::max);
    double fitting = Math.max(LEAST_SHRUNK_CODE, Math.floor(usual.size() * room / widest));
    TextStyle style = new TextStyle(Face.MONO, Math.min(usual.size(), fitting));
    boxed(StyledText.hung(text, style, measure, room), style, Hue.GREY);
  }

  void boxed(String text, Hue hue) {
    boxed(text, new TextStyle(Face.BOLD, body.size()), hue);
  }

  /** Short options share a line. */
  void options(Prediction question) {
    vote(question)
        .filter(it -> question.options().isEmpty())
        .ifPresent(typed -> boxed(typed, Hue.BLUE));
    double widest =
        question.options().stream()
            .mapToDouble(it -> sketch.measure().width(it.label(), body) + 2 * PADDING + 1)
            .max()
            .orElse(0);
    int across = (int) Math.min(4, Math.max(1, (column.width() + PADDING) / (widest + PADDING)));
    across = across == 3 && question.options().size() == 4 ? 2 : across;
    across = Math.min(across, question.options().size());
    double top = y;
    for (int i = 0; i < question.options().size(); i++) {
      Asking.Option option = question.options().get(i);
      top = i % across == 0 ? y + gap : top;
      boolean chosen = vote(question).equals(Optional.of(option.value()));
      Rect area =
          box(
              option.label(),
              body,
              column.column(i % across, across, PADDING),
              top,
              chosen ? Ink.BLUE : Ink.PAPER,
              chosen ? Ink.PAPER : Ink.TEXT,
              Pen.solid(Ink.BLUE, 1.5));
      choices.add(new Staging.Choice(area, question, option.value()));
    }
  }

  void table(Block.Table table) {
    double[] wanted = new double[table.columns().size()];
    for (List<Block.Paragraph> row : table.rows()) {
      for (int i = 0; i < wanted.length; i++) {
        double width = styled(row.get(i).spans(), body).width();
        wanted[i] = Math.max(wanted[i], width + 4 * PADDING + 1);
      }
    }
    double[] widths = ColumnWidths.of(wanted, column.width());
    y += gap;
    for (List<Block.Paragraph> row : table.rows()) {
      double x = column.x();
      double bottom = y;
      for (int i = 0; i < widths.length; i++) {
        double share =
            switch (table.columns().get(i)) {
              case LEFT -> 0;
              case CENTER -> 0.5;
              case RIGHT -> 1;
            };
        Rect cell = new Rect(x, 0, widths[i], 0).inset(Math.min(2 * PADDING, widths[i] / 4), 0);
        bottom = Math.max(bottom, lines(row.get(i).spans(), body, Ink.TEXT, cell, y + 6, share));
        x += widths[i];
      }
      y = bottom + 6;
      if (y <= column.bottom()) {
        sketch.line("rule" + marks++, Pen.BORDER, new Point(column.x(), y), new Point(x, y));
      }
    }
    gap = body.size();
  }

  private void boxed(String text, TextStyle style, Hue hue) {
    Ink ink = hue == Hue.GREY ? Ink.TEXT : hue.strong();
    box(text, style, column, y + gap, hue.soft(), ink, Pen.solid(hue.strong(), 1.5));
  }

  private Rect box(
      String text, TextStyle style, Rect across, double top, Ink fill, Ink ink, Pen outline) {
    Rect room = across.inset(PADDING, 0);
    int lines = styled(StyledText.plain(text), style).lines(room.width()).size();
    Rect area = new Rect(across.x(), top, across.width(), lines * pitch(style) + PADDING);
    if (area.bottom() <= column.bottom()) {
      sketch.part(text).box("box" + marks++, area, fill, outline);
      lines(StyledText.plain(text), style, ink, room, top + PADDING / 2, 0);
    }
    y = area.bottom();
    gap = body.size() * 0.4;
    return area;
  }

  /** {@code after} is the gap under it, as a share of the size. */
  private void flow(List<Block.Span> spans, TextStyle style, Ink ink, Rect room, double after) {
    y = lines(spans, style, ink, room, y + gap, 0);
    gap = body.size() * after;
  }

  /** Returns where they end. {@code share} is how much of a line's spare room goes before it. */
  private double lines(
      List<Block.Span> spans, TextStyle style, Ink ink, Rect room, double top, double share) {
    StyledText text = styled(spans, style);
    double at = top;
    for (List<StyledText.Run> runs : text.lines(room.width())) {
      double x = room.x() + Math.max(0, room.width() - text.width(runs)) * share;
      for (StyledText.Run run : runs) {
        Rect rest = new Rect(x + run.x(), at, room.right() + PADDING - x - run.x(), pitch(style));
        label(run.text(), run.style(), run.link().isPresent() ? Ink.BLUE : ink, rest)
            .ifPresent(area -> run.link().ifPresent(address -> link(area, address)));
      }
      at += pitch(style);
    }
    return at;
  }

  private void link(Rect area, URI address) {
    links.add(new Staging.Link(area, address));
    sketch.line(
        "link" + marks++,
        Pen.solid(Ink.BLUE, 1.2),
        new Point(area.x(), area.bottom()),
        new Point(area.right(), area.bottom()));
  }

  /** Its words are part of its id, so that new words fade in and do not travel. */
  private Optional<Rect> label(String text, TextStyle style, Ink ink, Rect room) {
    if (room.bottom() > column.bottom()) {
      return Optional.empty();
    }
    TextStyle legible = new TextStyle(style.face(), Math.max(16, style.size()));
    return Optional.of(
        sketch.part(text).text("at" + marks++, text, legible, ink, room, Align.LEFT));
  }

  /** The stage has no slanted face, so all emphasis is bold. */
  private StyledText styled(List<Block.Span> spans, TextStyle style) {
    return new StyledText(
        spans.stream()
            .map(
                it ->
                    new Block.Span(
                        it.text(), it.bold() || it.italic(), false, it.code(), it.link(), ""))
            .toList(),
        style,
        sketch.measure());
  }

  private static double pitch(TextStyle style) {
    return style.size() * LEADING;
  }
}
