package cachescope.diagram.schedules;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hotspot;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.CheckStory;
import cachescope.diagram.scene.Panel;
import cachescope.lesson.command.RaceLines;
import cachescope.sim.search.Occurrence;
import cachescope.sim.search.Ordering;
import cachescope.sim.search.Outcome;
import cachescope.sim.search.Schedule;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The listed schedules of a check, each a row of moves in the order of time. */
final class ScheduleRows {
  private static final double HEADING = 32;
  private static final double FOOT = 24;
  private static final double NUMBER = 36;
  private static final double MARK = 96;
  private static final double GAP = 5;
  private static final double BETWEEN_KINDS = 10;
  private static final double LINE = 33;
  private static final double TALLEST_LINE = 48;
  private static final double STACKED_LINE = 48;
  private static final double USUAL_CELL = 170;
  private static final double WIDEST_STACKED_CELL = 130;
  private static final double NARROWEST_STACKED_CELL = 52;
  private static final int MOST_LINES = 3;
  private static final int LAST_DIGIT = 9;

  /** Where a move stands in its row, with the gap after it. */
  private record Cell(int line, double x, double width) {}

  private final Outcome outcome;
  private final List<Schedule> listed;
  private final Racers racers;
  private final Rect area;
  private final Sketch sketch;
  private final List<List<Occurrence>> moves;
  private final boolean stacked;
  private final TextStyle style;
  private final List<List<Cell>> cells;
  private final int lines;

  /** Pills are on one line if the longest schedule then fits. If not they stack, and then wrap. */
  ScheduleRows(Outcome outcome, Racers racers, Rect area, Sketch sketch) {
    this.outcome = outcome;
    this.racers = racers;
    this.area = area;
    this.sketch = sketch;
    listed = outcome.explanation().listed();
    moves = listed.stream().map(Occurrence::of).toList();
    int longest = Math.max(1, moves.stream().mapToInt(List::size).max().orElse(0));
    double width = area.width() - NUMBER - MARK;
    stacked = (widest(Occurrence::label, TextStyle.SMALL_BOLD) + 18 + GAP) * longest > width;
    style =
        (widest(Occurrence::label, TextStyle.HEADING) + 24 + GAP) * longest > width
            ? TextStyle.SMALL_BOLD
            : TextStyle.HEADING;
    double even =
        Math.min(
            Math.max(USUAL_CELL, widest(Occurrence::label, style) + 24 + GAP), width / longest);
    boolean aligned =
        !stacked || moves.stream().flatMap(List::stream).allMatch(it -> stackedWidth(it) <= even);
    cells =
        moves.stream()
            .map(row -> flow(row, it -> aligned ? even : stackedWidth(it), width))
            .toList();
    lines =
        Math.min(
            MOST_LINES,
            1 + cells.stream().flatMap(List::stream).mapToInt(Cell::line).max().orElse(0));
  }

  void draw(boolean live) {
    Rect room = area.dropTop(HEADING).dropBottom(FOOT);
    if (listed.isEmpty()) {
      Panel.empty(tr("It stopped before it had found a bad schedule."), room, sketch);
      return;
    }
    double least = lines * (stacked ? STACKED_LINE : LINE) + 2 * GAP;
    List<Integer> shown = choose((int) ((room.height() - BETWEEN_KINDS) / least));
    double pitch =
        Math.min(
            (room.height() - BETWEEN_KINDS) / shown.size(),
            lines * (stacked ? STACKED_LINE + 8 : TALLEST_LINE) + 2 * GAP);
    drawHeading(shown.size());
    double y = room.y();
    boolean afterBad = false;
    for (int index : shown) {
      boolean bad = listed.get(index).bad();
      y += afterBad && !bad ? BETWEEN_KINDS : 0;
      drawRow(index, new Rect(room.x(), y, room.width(), pitch - GAP));
      y += pitch;
      afterBad = bad;
    }
    Rect foot = new Rect(room.x(), y, room.width(), FOOT);
    Rect hint =
        sketch.text(
            "hint",
            live ? tr("Click a row to play it.") : "",
            TextStyle.SMALL,
            Ink.MUTED,
            foot,
            Align.RIGHT);
    sketch.text(
        "others", others(shown), TextStyle.SMALL, Ink.MUTED, foot.upTo(hint.x() - 12), Align.LEFT);
  }

  /** The bad ones come first, but leave a third of the rows to good ones, to compare them with. */
  private List<Integer> choose(int rows) {
    int bad = (int) listed.stream().filter(Schedule::bad).count();
    int good = Math.min(listed.size() - bad, Math.max(rows / 3, rows - bad));
    return IntStream.concat(
            IntStream.range(0, Math.min(bad, rows - good)), IntStream.range(bad, bad + good))
        .boxed()
        .toList();
  }

  private void drawHeading(int shown) {
    String title;
    if (!outcome.complete()) {
      title = tr("The shortest bad schedule that was found");
    } else if (outcome.schedules().equals(BigInteger.valueOf(shown))) {
      title = tr("Every schedule");
    } else {
      title =
          outcome.shortest().isPresent()
              ? tr("The shortest bad schedule, then a sample")
              : tr("A sample of the schedules");
    }
    Rect line = area.takeTop(HEADING - 6).dropRight(MARK);
    Rect arrow = line.takeRight(90);
    sketch.arrow(
        "arrow",
        Pen.solid(Ink.MUTED, 1.5),
        new Point(arrow.x(), arrow.centre().y()),
        new Point(arrow.right(), arrow.centre().y()));
    Rect time =
        sketch.text(
            "time", tr("time"), TextStyle.SMALL, Ink.MUTED, line.upTo(arrow.x() - 10), Align.RIGHT);
    sketch.text("title", title, TextStyle.HEADING, Ink.TEXT, line.upTo(time.x() - 12), Align.LEFT);
  }

  private void drawRow(int index, Rect row) {
    Sketch own = sketch.part("row" + index);
    boolean bad = listed.get(index).bad();
    List<Occurrence> made = moves.get(index);
    own.box("ground", row, bad ? Ink.RED_SOFT : Ink.PANEL);
    own.text(
        "number",
        String.valueOf(index + 1),
        TextStyle.SMALL,
        Ink.MUTED,
        row.takeLeft(NUMBER),
        Align.CENTRE);
    boolean judged = !outcome.checkedNothing();
    own.text(
        "mark",
        judged ? CheckStory.mark(outcome.question().criterion(), bad) : "?",
        TextStyle.SMALL_BOLD,
        !judged ? Ink.MUTED : bad ? Ink.RED : Ink.GREEN,
        row.takeRight(MARK).dropRight(12),
        Align.RIGHT);
    List<Ordering> reasons =
        outcome.explanation().why().patterns().stream()
            .filter(it -> bad && it.fits(made))
            .limit(1)
            .flatMap(it -> it.orderings().stream())
            .toList();
    Rect track = row.dropLeft(NUMBER).dropRight(MARK - GAP).inset(0, stacked ? 3 : 4);
    List<Cell> placed = cells.get(index).stream().filter(it -> it.line() < lines).toList();
    for (int at = 0; at < placed.size(); at++) {
      Occurrence move = made.get(at);
      Cell cell = placed.get(at);
      Rect pill = track.row(cell.line(), lines, 2).dropLeft(cell.x()).takeLeft(cell.width() - GAP);
      if (at == placed.size() - 1 && at < made.size() - 1) {
        own.text(
            "rest", "+ " + (made.size() - at), TextStyle.SMALL_BOLD, Ink.MUTED, pill, Align.CENTRE);
      } else {
        racers.drawMove(
            move,
            style,
            stacked,
            reasons.stream().anyMatch(it -> it.mentions(move)),
            pill,
            own.part("move" + at));
      }
    }
    sketch.hotspot(
        new Hotspot(
            row,
            Optional.of(RaceLines.play(index)),
            index < LAST_DIGIT ? OptionalInt.of(index + 1) : OptionalInt.empty(),
            List.of()));
  }

  private String others(List<Integer> shown) {
    long bad = shown.stream().filter(index -> listed.get(index).bad()).count();
    BigInteger more = outcome.schedules().subtract(BigInteger.valueOf(shown.size()));
    if (!outcome.complete() || more.signum() == 0) {
      return "";
    }
    return outcome.bad().equals(BigInteger.valueOf(bad))
        ? tr(
            bad == 0 ? msg("+ {0} more") : msg("+ {0} more, none of them bad"),
            Outcome.grouped(more))
        : tr(
            "+ {0} more, {1} of them bad",
            Outcome.grouped(more),
            Outcome.grouped(outcome.bad().subtract(BigInteger.valueOf(bad))));
  }

  private static List<Cell> flow(
      List<Occurrence> row, ToDoubleFunction<Occurrence> widths, double room) {
    List<Cell> cells = new ArrayList<>();
    Cell last = new Cell(0, 0, 0);
    for (Occurrence move : row) {
      double x = last.x() + last.width();
      double width = widths.applyAsDouble(move);
      last =
          x + width > room + 1
              ? new Cell(last.line() + 1, 0, width)
              : new Cell(last.line(), x, width);
      cells.add(last);
    }
    return cells;
  }

  private double stackedWidth(Occurrence move) {
    double text =
        Math.max(
            sketch.measure().width(move.who(), TextStyle.SMALL_BOLD),
            sketch.measure().width(move.what(), TextStyle.SMALL));
    return Math.max(NARROWEST_STACKED_CELL, Math.min(WIDEST_STACKED_CELL, text + 7 + GAP));
  }

  private double widest(Function<Occurrence, String> text, TextStyle in) {
    return moves.stream()
        .flatMap(List::stream)
        .map(text)
        .distinct()
        .mapToDouble(it -> sketch.measure().width(it, in))
        .max()
        .orElse(0);
  }
}
