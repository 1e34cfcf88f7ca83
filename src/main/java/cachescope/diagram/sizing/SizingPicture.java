package cachescope.diagram.sizing;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.narration.Caption;
import cachescope.diagram.scene.CaptionBar;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Picture;
import cachescope.diagram.scene.Shot;
import cachescope.sim.sizing.Estimate;
import cachescope.sim.sizing.Given;

/** The sums above, and what they come to in machines below. */
public final class SizingPicture implements Picture {
  private static final double GAP = 12;

  @Override
  public void draw(Shot shot, Rect area, Sketch sketch) {
    Estimate estimate = Estimate.in(shot.main().state());

    Caption caption =
        estimate.latest().isPresent()
            ? shot.caption()
            : Caption.plain(tr("Nothing is estimated yet. Start with \"estimate users 100M\"."));
    CaptionBar.draw(caption, area.takeBottom(CaptionBar.HEIGHT), sketch);
    Rect room = area.dropBottom(CaptionBar.HEIGHT + GAP);
    boolean cached = estimate.given(Given.HITS).isPresent();
    Rect top = room.takeTop(room.height() * (cached ? 0.43 : 0.38));
    Sketch sums = sketch.part("sums");
    new Sums(estimate)
        .draw(Panel.frame(tr("Load"), tr("results are rounded only to be shown"), top, sums), sums);
    Sketch machines = sketch.part("machines");
    Rect inside =
        Panel.frame(
            tr("Machines at peak"),
            tr("by rules of thumb, not measurements, and with nothing to spare"),
            room.dropTop(top.height() + GAP),
            machines);
    Machines.draw(estimate, inside, machines);
  }
}
