package cachescope.diagram.eviction;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Phrases;
import cachescope.sim.lanes.LaneState;
import cachescope.sim.lanes.Ledger;
import cachescope.sim.lanes.Turn;
import cachescope.sim.sizing.Figures;
import java.util.List;
import java.util.Optional;

/**
 * A column for each request, and for each lane a row for each slot and one for the outcome. Too
 * many columns come a page at a time, and too many slots share a last row.
 */
final class SlotTable {
  private static final double LEGEND = 220;
  private static final double SLOT_NAMES = 76;
  private static final double LEAST_ROW = 26;
  private static final double MOST_ROW = 60;
  private static final TextStyle LARGE = new TextStyle(Face.MONO, 22);
  private static final Pen GRID = Pen.solid(Ink.BORDER, 1);

  private final Board board;
  private final Rect area;
  private final Sketch sketch;
  private final double width;
  private final int first;
  private final int end;
  private final boolean shortKeys;

  SlotTable(Board board, Rect area, Sketch sketch) {
    this.board = board;
    this.area = area;
    this.sketch = sketch.part("table");
    int total = board.requests().size();
    TextMeasure measure = sketch.measure();
    double outcome = Math.max(46, measure.width(tr("✓ hit"), TextStyle.SMALL_BOLD) + 6);
    double least =
        Math.max(
            Math.min(150, board.keyWidth(TextStyle.CODE, measure) + 12),
            Math.max(
                board.own().isPresent() ? 84 : outcome,
                measure.width("t" + total, TextStyle.SMALL) + 8));
    int fit = Math.min(total, (int) ((area.width() - LEGEND) / least));
    width = Math.min(Math.max(least, 120), (area.width() - LEGEND) / fit);
    first = Math.min(total - fit, Math.max(0, board.served() - 1) / fit * fit);
    end = first + fit;
    shortKeys = board.keyWidth(LARGE, measure) + 12 <= width;
  }

  void draw() {
    Rect header = area.takeTop(Strip.HEIGHT - 6);
    header(header);
    sketch.region(used(header));
    Rect room = area.dropTop(header.height() + Board.GAP);
    List<LaneState> lanes = board.lanes();
    double height = room.height() - Board.GAP * (lanes.size() - 1);
    int shown = 1;
    while (rows(shown + 1) > rows(shown) && rows(shown + 1) * LEAST_ROW <= height) {
      shown++;
    }
    double pitch = Math.min(MOST_ROW, height / rows(shown));
    for (LaneState lane : lanes) {
      int slots = Math.min(shown, slots(lane));
      Rect band = room.takeTop((slots + 1) * pitch);
      lane(lane, slots, band);
      sketch.region(used(band));
      room = room.dropTop((slots + 1) * pitch + Board.GAP);
    }
  }

  /** The rows of all lanes, if none shows more than so many slots. */
  private int rows(int shown) {
    return board.lanes().stream().mapToInt(lane -> Math.min(shown, slots(lane)) + 1).sum();
  }

  /** The user system's cache may never fill, and may have been larger than it is. */
  private int slots(LaneState lane) {
    return board.own().isEmpty()
        ? lane.capacity()
        : Math.max(Math.min(lane.capacity(), 4), board.mostEntries());
  }

  private void header(Rect header) {
    Rect legend = header.takeLeft(LEGEND - 10);
    String range =
        end - first == board.requests().size()
            ? tr("Request")
            : tr(
                "{0}–{1} of {2}",
                Figures.whole(first + 1L),
                Figures.whole(end),
                Figures.whole(board.requests().size()));
    sketch.text(
        "source", board.source(), TextStyle.SMALL, Ink.MUTED, legend.takeTop(20), Align.LEFT);
    sketch.text("range", range, TextStyle.HEADING, Ink.TEXT, legend.dropTop(22), Align.LEFT);
    for (int i = first; i < end; i++) {
      Turn turn = board.requests().get(i);
      Sketch own = sketch.part("t" + i);
      Rect cell = column(header, i);
      boolean current = board.news() && i == board.served() - 1;
      String stamp = turn.verb().isEmpty() ? "t" + (i + 1) : turn.verb();
      own.text("stamp", stamp, TextStyle.SMALL, Ink.MUTED, cell.takeTop(20), Align.CENTRE);
      own.box("box", cell.dropTop(22).inset(2, 0), current ? Ink.BLUE : Ink.PANEL);
      Ink ink = current ? Ink.PAPER : Ink.TEXT;
      own.text(
          "key",
          Tile.subject(turn),
          TextStyle.CODE,
          ink,
          cell.dropTop(22).inset(4, 0),
          Align.CENTRE);
    }
  }

  private void lane(LaneState lane, int slots, Rect band) {
    Sketch own = sketch.part("lane " + lane.id());
    boolean shared = slots < slots(lane);
    Rect legend = band.takeLeft(LEGEND - SLOT_NAMES);
    own.text("title", lane.title(), TextStyle.HEADING, Ink.TEXT, legend.takeTop(26), Align.LEFT);
    Rect outcomes = band.row(slots, slots + 1, 0);
    own.text(
        "totals",
        Wording.totals(lane),
        TextStyle.SMALL,
        Ink.MUTED,
        outcomes.takeLeft(LEGEND - 6),
        Align.LEFT);
    for (int slot = 0; slot < slots; slot++) {
      String name =
          !shared || slot < slots - 1
              ? tr("slot {0}", slot + 1)
              : slots == 1 ? tr("any slot") : tr("the rest");
      Rect room = band.row(slot, slots + 1, 0).takeLeft(LEGEND - 10).dropLeft(legend.width());
      own.text("name" + slot, name, TextStyle.SMALL, Ink.MUTED, room, Align.RIGHT);
    }
    Ledger ledger = lane.ledgers().apply(Math.min(first, board.served()));
    for (int i = first; i < end; i++) {
      Sketch cells = own.part("t" + i);
      for (int slot = 0; slot < slots; slot++) {
        Rect cell = column(band, i).row(slot, slots + 1, 0);
        cells.add("cell" + slot, new Shape.Box(cell, 0, Ink.PAPER, Optional.of(GRID)));
      }
      if (i < board.served()) {
        Turn turn = lane.turns().get(i);
        ledger.add(turn);
        for (int slot = 0; slot < slots; slot++) {
          Rect cell = column(band, i).row(slot, slots + 1, 0);
          cell(ledger, turn, slot, shared && slot == slots - 1, cell, cells.part("slot" + slot));
        }
        outcome(turn, column(outcomes, i), cells);
      }
    }
  }

  /** A row that stands for the rest shows the key of this turn, if that is among them. */
  private void cell(Ledger ledger, Turn turn, int slot, boolean rest, Rect cell, Sketch sketch) {
    boolean touched =
        (turn.effect().admits() || turn.effect().uses())
            && ledger
                .entry(turn.key())
                .filter(it -> rest ? it.slot() >= slot : it.slot() == slot)
                .isPresent();
    Rect room = cell.inset(4, 0);
    TextStyle style = cell.height() >= 34 && shortKeys ? LARGE : TextStyle.CODE;
    if (touched) {
      Hue hue = turn.effect() == Turn.Effect.HIT ? Hue.GREEN : Hue.BLUE;
      if (turn.effect().admits()) {
        sketch.box("mark", cell.inset(2, 2), hue.soft(), Pen.solid(hue.strong(), 1.5));
      } else {
        sketch.box("mark", cell.inset(2, 2), hue.soft());
      }
      sketch.text("key", Tile.name(turn.key()), style, hue.strong(), room, Align.CENTRE);
    } else if (rest && ledger.occupants().ceilingKey(slot) != null) {
      sketch.text("key", "…", TextStyle.BODY, Ink.MUTED, room, Align.CENTRE);
    } else {
      String key = ledger.occupants().getOrDefault(slot, "");
      sketch.text("key", Tile.name(key), style, Ink.TEXT, room, Align.CENTRE);
    }
  }

  private static void outcome(Turn turn, Rect cell, Sketch sketch) {
    if (turn.effect() == Turn.Effect.HIT) {
      sketch.text("outcome", tr("✓ hit"), TextStyle.SMALL_BOLD, Ink.GREEN, cell, Align.CENTRE);
      return;
    }
    boolean missed = turn.effect() == Turn.Effect.MISSED || turn.effect() == Turn.Effect.LOADED;
    Optional<Turn.Departure> gone = turn.departures().stream().findFirst();
    String word = missed ? tr("miss") : gone.map(it -> it.cause().title()).orElse("");
    String told =
        gone.filter(it -> missed)
            .map(it -> tr("miss, {0} out", Phrases.key(it.key())))
            .filter(it -> sketch.measure().width(it, TextStyle.SMALL) + 8 <= cell.width())
            .orElse(word);
    boolean evicted = !missed && gone.filter(it -> it.cause() == Turn.Cause.EVICTED).isPresent();
    sketch.text(
        "outcome", told, TextStyle.SMALL, evicted ? Ink.RED : Ink.AMBER, cell, Align.CENTRE);
  }

  /** A band, as far as its last column. */
  private Rect used(Rect band) {
    return band.upTo(column(band, end - 1).right());
  }

  private Rect column(Rect band, int index) {
    return band.dropLeft(LEGEND + (index - first) * width).takeLeft(width);
  }
}
