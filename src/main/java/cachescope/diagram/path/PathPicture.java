package cachescope.diagram.path;

import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.scene.CaptionBar;
import cachescope.diagram.scene.Picture;
import cachescope.diagram.scene.Shot;
import cachescope.diagram.scene.StatusLine;
import cachescope.diagram.scene.Still;

/** The request path above its sequence diagram. */
public final class PathPicture implements Picture {
  private static final double GAP = 10;
  private static final int FEWEST_STEPS = 4;

  @Override
  public void draw(Shot shot, Rect area, Sketch sketch) {
    Still still = shot.main();
    Rect room = area.dropTop(StatusLine.HEIGHT + GAP).dropBottom(CaptionBar.HEIGHT + GAP);
    double most =
        room.height() - GAP - SequenceDiagram.HEADER - FEWEST_STEPS * SequenceDiagram.PITCH - 8;
    double height = Math.max(room.height() * 0.48, Math.min(most, Floorplan.wantedHeight(still)));
    Floorplan plan = Floorplan.across(still, room.takeTop(height));
    StatusLine.draw(still, area.takeTop(StatusLine.HEIGHT), sketch);
    new RequestPath(still, plan).draw(shot.live(), sketch);
    new SequenceDiagram(shot, plan, room.dropTop(height + GAP)).draw(sketch.part("sequence"));
    CaptionBar.draw(shot.caption(), area.takeBottom(CaptionBar.HEIGHT), sketch);
  }
}
