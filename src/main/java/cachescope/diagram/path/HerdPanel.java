package cachescope.diagram.path;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Still;
import cachescope.sim.trace.Actor;
import cachescope.sim.trace.Card;
import java.util.List;

/** The queries that a crowd of equal readers has made, as a figure that a room can read. */
final class HerdPanel {
  static final double WIDTH = 250;

  private static final int FEWEST_READERS = 3;
  private static final TextStyle FIGURE = new TextStyle(Face.BOLD, 56);

  private HerdPanel() {}

  /** Whether the cards are all the same read through the cache, and enough to be a crowd. */
  static boolean applies(Still still) {
    List<Actor> actors = still.state().cards().stream().map(Card::actor).toList();
    return actors.size() >= FEWEST_READERS
        && actors.stream().allMatch(actor -> actor.strategy().isPresent() && !actor.writes())
        && actors.stream().map(Actor::title).distinct().count() == 1;
  }

  static void draw(Still still, Rect area, Sketch sketch) {
    int queries = still.state().tally().dbReads() - still.cast().queriesBefore(still.position());
    Rect room = Panel.frame(tr("Database queries"), "", area, sketch);
    Rect note = room.takeBottom(TextStyle.SMALL.lineHeight());
    sketch.text(
        "count",
        String.valueOf(queries),
        FIGURE,
        queries > 1 ? Ink.RED : Ink.TEXT,
        room.dropBottom(note.height()),
        Align.CENTRE);
    sketch.text(
        "note", tr("since these readers began"), TextStyle.SMALL, Ink.MUTED, note, Align.CENTRE);
  }
}
