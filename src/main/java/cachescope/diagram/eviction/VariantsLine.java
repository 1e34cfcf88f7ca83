package cachescope.diagram.eviction;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.EvictionPhrases;
import cachescope.sim.replay.Contender;
import java.util.List;

/** The line under a view that says which form of each rule runs, where books differ. */
final class VariantsLine {
  private static final double HEIGHT = 20;

  private VariantsLine() {}

  /** Draws it at the bottom if there is anything to say, and returns the room that is left. */
  static Rect draw(List<Contender> policies, Rect room, Sketch sketch) {
    String line = String.join("   ", EvictionPhrases.variants(policies));
    if (line.isEmpty()) {
      return room;
    }
    Rect place = room.takeBottom(HEIGHT).moved(0, Board.GAP / 2);
    sketch.text("variants", line, TextStyle.SMALL, Ink.MUTED, place, Align.LEFT);
    return room.dropBottom(HEIGHT - 2);
  }
}
