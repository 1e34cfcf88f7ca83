package cachescope.diagram.schedules;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.scene.CaptionBar;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Picture;
import cachescope.diagram.scene.Shot;
import cachescope.lesson.Verdict;
import cachescope.sim.search.Outcome;

/** A check of every schedule: who races, a row for each schedule, the counts, and why. */
public final class SchedulesPicture implements Picture {
  private static final double GAP = 10;
  private static final double LEGEND = 30;
  private static final double SIDE = 372;

  @Override
  public void draw(Shot shot, Rect area, Sketch sketch) {
    Rect room = area.dropBottom(CaptionBar.HEIGHT + GAP);
    shot.tour()
        .checkAt(shot.stop())
        .ifPresentOrElse(
            check -> draw(shot, check, room, sketch.part("check")),
            () ->
                Panel.empty(
                    tr("Start some requests, then press Check all, or type \"check ends-stale\"."),
                    room,
                    sketch));
    CaptionBar.draw(shot.caption(), area.takeBottom(CaptionBar.HEIGHT), sketch);
  }

  private static void draw(Shot shot, Verdict check, Rect area, Sketch sketch) {
    Outcome outcome = check.outcome();
    Racers racers = new Racers(check.race(), shot.main());
    racers.drawLegend(area.takeTop(LEGEND), sketch.part("legend"));
    Rect body = area.dropTop(LEGEND + GAP);
    Rect side = body.takeRight(Math.max(SIDE, body.width() * 0.29));
    new ScheduleRows(outcome, racers, body.upTo(side.x() - 2 * GAP), sketch.part("rows"))
        .draw(shot.live());
    new Findings(outcome, racers, sketch.part("findings")).draw(side);
  }
}
