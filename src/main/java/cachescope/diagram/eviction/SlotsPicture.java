package cachescope.diagram.eviction;

import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.scene.Picture;
import cachescope.diagram.scene.Shot;

/** The textbook's table of slots against time. Columns still to come are left blank to fill in. */
public final class SlotsPicture implements Picture {
  @Override
  public void draw(Shot shot, Rect area, Sketch sketch) {
    Board.draw(shot, area, sketch, (board, room) -> new SlotTable(board, room, sketch).draw());
  }
}
