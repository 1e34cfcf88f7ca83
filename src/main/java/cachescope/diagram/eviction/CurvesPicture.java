package cachescope.diagram.eviction;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.scene.CaptionBar;
import cachescope.diagram.scene.Picture;
import cachescope.diagram.scene.Shot;
import cachescope.sim.lanes.Curves;
import cachescope.sim.lanes.Lanes;
import cachescope.sim.trace.State;
import java.util.Optional;

/** The latest curves, or how to get some. */
public final class CurvesPicture implements Picture {
  @Override
  public void draw(Shot shot, Rect area, Sketch sketch) {
    CaptionBar.draw(shot.caption(), area.takeBottom(CaptionBar.HEIGHT), sketch);
    Rect room = area.dropBottom(CaptionBar.HEIGHT + Board.GAP);
    State state = shot.main().state();
    Optional<Curves> curves = state.exhibit(Curves.class);
    if (curves.isPresent()) {
      new MissChart(curves.get()).draw(room, sketch);
    } else if (Lanes.of(state).hasSequence()) {
      Invitation.draw(
          tr("How would this sequence fare in caches of other sizes?"),
          "curves",
          shot,
          room,
          sketch);
    } else {
      Invitation.draw(
          tr("Curves need a sequence of keys first."),
          "generate skewed 10000 1000",
          shot,
          room,
          sketch);
    }
  }
}
