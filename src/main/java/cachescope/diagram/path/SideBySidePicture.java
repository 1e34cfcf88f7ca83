package cachescope.diagram.path;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.narration.Caption;
import cachescope.diagram.scene.CaptionBar;
import cachescope.diagram.scene.Picture;
import cachescope.diagram.scene.Shot;
import cachescope.diagram.scene.StatusLine;
import cachescope.diagram.scene.Still;
import cachescope.lesson.Comparison;
import cachescope.system.strategy.Strategy;
import java.util.Optional;

/** The same requests twice: on cache-aside and on cache-through, or as a comparison has them. */
public final class SideBySidePicture implements Picture {
  private static final double GAP = 36;
  private static final double CAPTION = 96;

  @Override
  public void draw(Shot shot, Rect area, Sketch sketch) {
    Still main = shot.main();
    Still twin = shot.twin().orElseThrow();
    Optional<Comparison> comparison = shot.tour().playback().comparisonAt(shot.stop());
    boolean swapped =
        comparison.isEmpty()
            && main.state().settings().strategy().shape() == Strategy.Shape.THROUGH;
    double middle = area.centre().x();
    sketch.line(
        "divider", Pen.BORDER, new Point(middle, area.y()), new Point(middle, area.bottom()));
    Rect own = area.column(swapped ? 1 : 0, 2, GAP);
    Rect other = area.column(swapped ? 0 : 1, 2, GAP);
    double score = comparison.isPresent() ? ScoreBar.HEIGHT + 6 : 0;
    comparison.ifPresent(
        it -> {
          boolean scored = main.position() <= it.until();
          ScoreBar.draw(
              it.own(),
              it.criterion(),
              scored,
              main,
              own.takeTop(ScoreBar.HEIGHT),
              sketch.part("score"));
          ScoreBar.draw(
              it.other(),
              it.criterion(),
              scored,
              twin,
              other.takeTop(ScoreBar.HEIGHT),
              sketch.part("twin score"));
        });
    lane(shot, main, shot.live(), own.dropTop(score), sketch);
    lane(shot, twin, false, other.dropTop(score), sketch.part("twin").inert());
  }

  private static void lane(Shot shot, Still still, boolean live, Rect area, Sketch sketch) {
    StatusLine.draw(still, area.takeTop(StatusLine.HEIGHT), sketch);
    Rect room = area.dropTop(StatusLine.HEIGHT + 10).dropBottom(CAPTION + 10);
    new RequestPath(still, Floorplan.down(still, room)).draw(live, sketch);
    CaptionBar.draw(caption(shot, still), area.takeBottom(CAPTION), sketch);
  }

  private static Caption caption(Shot shot, Still still) {
    if (!shot.stop().isStep()) {
      return shot.caption();
    }
    return still.stepped()
        ? still.caption().orElseThrow()
        : Caption.plain(tr("Nothing happens on this side: it needs fewer steps here."));
  }
}
