package cachescope.diagram.path;

import static java.util.stream.Collectors.joining;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Shown;
import cachescope.sim.trace.CodeLine;
import cachescope.system.python.Highlighter;
import cachescope.system.python.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lines of code on a card, with marks for those that have run, failed or come next. */
final class CardCode {
  private final RequestCard card;
  private final CardSizes.Size size;
  private final List<CodeLine> code;

  /** Where each line starts in the whole listing, and that listing's colours, by character. */
  private final int[] starts;

  private final Map<Integer, Ink> inks = new HashMap<>();

  CardCode(RequestCard card, CardSizes.Size size) {
    this.card = card;
    this.size = size;
    code = Shown.code(card.actor());
    starts = new int[code.size()];
    for (int line = 1; line < code.size(); line++) {
      starts[line] = starts[line - 1] + code.get(line - 1).text().length() + 1;
    }
    if (card.actor().own() && size.shown() > 0) {
      for (Span span :
          Highlighter.spans(code.stream().map(CodeLine::text).collect(joining("\n")))) {
        IntStream.range(span.start(), span.end()).forEach(at -> inks.put(at, ink(span.kind())));
      }
    }
  }

  /** Returns the strip of the call that has just been tried, as wide as the card. */
  Optional<Rect> draw(Rect body, Sketch sketch) {
    int first = first();
    List<CodeRow> rows = size.rows().subList(first, first + size.shown());
    IntFunction<Rect> strip = index -> body.dropTop(index * size.pitch()).takeTop(size.pitch());
    Function<Predicate<CodeRow>, Optional<Rect>> block =
        test ->
            IntStream.range(0, rows.size())
                .filter(index -> test.test(rows.get(index)))
                .mapToObj(strip)
                .reduce((top, bottom) -> top.takeTop(bottom.bottom() - top.y()));
    block
        .apply(row -> card.isCurrent(row.line()) && !card.hasFailedAt(row.line()))
        .ifPresent(area -> sketch.box("current", area.inset(7, 0), card.hue().soft()));
    block
        .apply(row -> card.hasFailedAt(row.line()))
        .ifPresent(area -> sketch.box("failed", area.inset(7, 0), Ink.RED_SOFT));
    double width = body.width() - CardSizes.MARGINS;
    boolean large =
        size.rows().stream()
            .allMatch(
                row ->
                    row.start() == 0
                        && sketch.measure().width(code.get(row.line()).text(), TextStyle.CODE)
                            <= width);
    for (int index = 0; index < rows.size(); index++) {
      CodeRow row = rows.get(index);
      Rect room = strip.apply(index).inset(8, 0);
      Sketch own = sketch.part("row" + (first + index));
      text(
          row,
          large ? TextStyle.CODE : TextStyle.SMALL_CODE,
          room.dropLeft(22).takeLeft(width),
          own);
      if (index > 0 && row.start() == 0 && code.get(row.line()).text().startsWith("def ")) {
        own.line(
            "rule",
            Pen.BORDER,
            new Point(room.x() + 6, room.y()),
            new Point(room.right() - 6, room.y()));
      }
      if (row.line() == card.next() && row.start() == 0) {
        Point tip = new Point(room.x() + 17, room.centre().y());
        sketch.late().arrow("next", Pen.solid(card.hue().strong(), 1.8), tip.plus(-12, 0), tip);
      } else if (row.start() == 0 && card.hasFailedAt(row.line())) {
        own.late().text("mark", "✗", TextStyle.SMALL, Ink.RED, room.takeLeft(21), Align.CENTRE);
      } else if (row.start() == 0 && card.hasRun(row.line())) {
        own.late()
            .text(
                "mark", "✓", TextStyle.SMALL, card.hue().strong(), room.takeLeft(21), Align.CENTRE);
      }
    }
    if (!rows.isEmpty() && rows.size() < size.rows().size()) {
      scrollBar(first, body, sketch);
    }
    return block.apply(row -> card.isCurrent(row.line()));
  }

  /** The window holds the line that matters, and the call before or after it too if both fit. */
  private int first() {
    List<Integer> focus = rowsOf(card.focus());
    List<Integer> both =
        Stream.concat(
                focus.stream(),
                rowsOf(card.focus() == card.current() ? card.next() : card.current()).stream())
            .sorted()
            .toList();
    if (focus.isEmpty()) {
      return 0;
    }
    List<Integer> wanted = span(both) <= size.shown() ? both : focus;
    int first = wanted.get(0) - Math.max(0, size.shown() - span(wanted)) / 2;
    return Math.max(0, Math.min(size.rows().size() - size.shown(), first));
  }

  private static int span(List<Integer> rows) {
    return rows.get(rows.size() - 1) - rows.get(0) + 1;
  }

  private List<Integer> rowsOf(int line) {
    return IntStream.range(0, size.rows().size())
        .filter(index -> size.rows().get(index).line() == line)
        .boxed()
        .toList();
  }

  /** Shows which part of the code the window is. */
  private void scrollBar(int first, Rect body, Sketch sketch) {
    Point top = new Point(body.right() - 7, body.y());
    double row = body.height() / size.rows().size();
    sketch.line("track", Pen.solid(Ink.BORDER, 2), top, top.plus(0, body.height()));
    sketch.line(
        "thumb",
        Pen.solid(Ink.MUTED, 4),
        top.plus(0, first * row),
        top.plus(0, (first + size.shown()) * row));
  }

  /** A label for each stretch of one colour. */
  private void text(CodeRow row, TextStyle style, Rect area, Sketch sketch) {
    String line = code.get(row.line()).text();
    Ink plain =
        card.hasRun(row.line()) || card.isCurrent(row.line()) || card.actor().own()
            ? Ink.TEXT
            : Ink.MUTED;
    Rect room = area.dropLeft(row.indent() * CardSizes.ADVANCE * style.size());
    String shown =
        sketch
            .measure()
            .fit(line.substring(row.start(), row.end()).stripTrailing(), style, room.width());
    IntFunction<Ink> inkAt =
        index -> inks.getOrDefault(starts[row.line()] + row.start() + index, plain);
    for (int start = 0; start < shown.length(); ) {
      int end = start + 1;
      while (end < shown.length() && inkAt.apply(end) == inkAt.apply(start)) {
        end++;
      }
      String part = shown.substring(start, end);
      double width = sketch.measure().width(part, style);
      if (!part.isBlank()) {
        Rect place = Rect.around(room.takeLeft(width).centre(), width, style.lineHeight());
        sketch.add(
            "part" + start,
            new Shape.Label(
                place, part, style, inkAt.apply(start), shown.endsWith("…") ? line : part));
      }
      room = room.dropLeft(width);
      start = end;
    }
  }

  /** As in the editor. */
  private static Ink ink(Span.Kind kind) {
    return switch (kind) {
      case KEYWORD -> Ink.PURPLE;
      case STRING, NUMBER -> Ink.AMBER;
      case COMMENT -> Ink.MUTED;
      case OPERATION -> Ink.BLUE;
      case NAME_OF_DEF -> Ink.TEAL;
    };
  }
}
