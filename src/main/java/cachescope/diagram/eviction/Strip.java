package cachescope.diagram.eviction;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.Hotspot;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.EvictionPhrases;
import cachescope.sim.lanes.Turn;
import java.util.List;

/** The requests in a row, with the latest marked. A long row scrolls. */
final class Strip {
  static final double HEIGHT = 64;

  private static final double LEGEND = 230;
  private static final double GAP = 6;
  private static final TextStyle KEY = new TextStyle(Face.MONO, 21);

  private Strip() {}

  /** Draws it at the top of an area, and returns the rest. */
  static Rect draw(Board board, Rect area, Sketch sketch) {
    Sketch own = sketch.part("strip");
    Rect top = area.takeTop(HEIGHT);
    legend(board, top.takeLeft(LEGEND - 12), own);
    own.region(top);
    Rect row = top.dropLeft(LEGEND);
    int total = board.requests().size();
    double width =
        Math.max(
            own.measure().width(stamp(board, total - 1, "restart"), TextStyle.SMALL),
            Math.max(44, Math.min(170, board.keyWidth(KEY, own.measure()) + 16)));
    int fit = (int) ((row.width() + GAP) / (width + GAP));
    int first = Math.max(0, Math.min(total - fit, board.served() - fit * 2 / 3));
    for (int i = first; i < Math.min(total, first + fit); i++) {
      Rect cell = row.takeLeft(width).moved((i - first) * (width + GAP), 0);
      request(board, i, cell, own.part("t" + i));
    }
    return area.dropTop(HEIGHT + Board.GAP);
  }

  private static void legend(Board board, Rect area, Sketch sketch) {
    String total = EvictionPhrases.number(board.requests().size());
    String progress =
        board.served() == 0
            ? trn(board.requests().size(), "{0} request", "{0} requests")
            : tr(
                total.length() > 3 ? msg("{0} of {1}") : msg("Request {0} of {1}"),
                EvictionPhrases.number(board.served()),
                total);
    sketch.text("source", board.source(), TextStyle.SMALL, Ink.MUTED, area.takeTop(20), Align.LEFT);
    sketch.text("progress", progress, TextStyle.HEADING, Ink.TEXT, area.dropTop(22), Align.LEFT);
  }

  private static void request(Board board, int index, Rect area, Sketch sketch) {
    Turn turn = board.requests().get(index);
    boolean past = index < board.served();
    boolean current = board.news() && index == board.served() - 1;
    Rect box = area.dropTop(22);
    sketch.box(
        "box",
        box,
        current ? Ink.BLUE : past ? Ink.PANEL : Ink.PAPER,
        current ? Pen.solid(Ink.BLUE, 1.5) : past ? Pen.BORDER : Pen.GUIDE);
    sketch.text(
        "stamp",
        stamp(board, index, turn.verb()),
        TextStyle.SMALL,
        current ? Ink.BLUE : Ink.MUTED,
        area.takeTop(20).inset(-2, 0),
        Align.CENTRE);
    Ink ink = current ? Ink.PAPER : past ? Ink.TEXT : Ink.MUTED;
    sketch.text("key", Tile.subject(turn), KEY, ink, box.inset(4, 0), Align.CENTRE);
    if (!past && board.own().isEmpty()) {
      String command = "advance " + (index + 1 - board.served());
      sketch.hotspot(Hotspot.click(box, command, List.of()));
    }
  }

  private static String stamp(Board board, int index, String verb) {
    return "t" + (index + 1) + (board.own().isPresent() ? " " + verb : "");
  }
}
