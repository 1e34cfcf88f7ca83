package cachescope.diagram.path;

import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.scene.CaptionBar;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Picture;
import cachescope.diagram.scene.RulingPanel;
import cachescope.diagram.scene.Shot;
import cachescope.diagram.scene.StatusLine;
import cachescope.diagram.scene.Still;
import cachescope.diagram.scene.TableRows;
import cachescope.sim.search.Ruling;
import java.util.Optional;

/** The request path, as large as its room allows, above its sequence diagram. */
public final class PathPicture implements Picture {
  private static final double GAP = 10;
  private static final int FEWEST_STEPS = 4;
  private static final int STEPS = 5;
  private static final int STEPS_OF_A_RACE = 6;
  private static final double USUAL_SHARE = 0.62;
  private static final double RULING_SHARE = 0.38;
  private static final double LARGE_RULING = 1.25;

  @Override
  public void draw(Shot shot, Rect area, Sketch sketch) {
    Still still = shot.main();
    Rect room = area.dropTop(StatusLine.HEIGHT + GAP).dropBottom(CaptionBar.HEIGHT + GAP);
    double most = room.height() - GAP - SequenceDiagram.height(FEWEST_STEPS);
    double utmost = room.height() - GAP - SequenceDiagram.height(FEWEST_STEPS - 1);
    double race = Floorplan.raceHeight(still, room.width());
    // A step is given up only where that shows all the code, or where there are many cards.
    if (race > most && (race <= utmost || still.cast().racers(still.position()).size() > 2)) {
      most = utmost;
    }
    int steps = still.cast().overlaps() ? STEPS_OF_A_RACE : STEPS;
    double usual =
        Math.min(room.height() * USUAL_SHARE, room.height() - GAP - SequenceDiagram.height(steps));
    double wanted = Floorplan.wantedHeight(still, room.width(), most);
    Rect top = room.takeTop(Math.max(usual, wanted));
    double factor =
        Math.min(top.height() / wanted, top.width() / Floorplan.wantedWidth(still, top.width()));
    Zoom zoom = new Zoom(top, Math.max(1, factor));
    Floorplan plan = Floorplan.across(still, zoom.inner());
    StatusLine.draw(still, area.takeTop(StatusLine.HEIGHT), sketch);
    Rect sheet = room.dropTop(top.height() + GAP);
    Optional<Ruling> ruling = shot.ruling();
    Optional<Rect> corner = ruling.flatMap(it -> underTheStore(it, plan, sketch.measure()));
    Floorplan shown = corner.map(it -> plan.raised(it.height() + GAP)).orElse(plan);
    zoom.draw(
        part -> {
          new RequestPath(still, shown).draw(shot.live(), part);
          corner.ifPresent(it -> RulingPanel.draw(ruling.orElseThrow(), it, part));
        },
        sketch);
    if (ruling.isPresent() && corner.isEmpty()) {
      Rect side = sheet.takeRight(sheet.width() * RULING_SHARE);
      beside(ruling.get(), side, sketch);
      sheet = sheet.upTo(side.x() - GAP);
    } else if (HerdPanel.applies(still)) {
      Rect side = sheet.takeRight(HerdPanel.WIDTH);
      HerdPanel.draw(still, side, sketch.part("herd"));
      sheet = sheet.upTo(side.x() - GAP);
    }
    new SequenceDiagram(shot, plan, sheet).draw(sketch.part("sequence"));
    CaptionBar.draw(shot.caption(), area.takeBottom(CaptionBar.HEIGHT), sketch);
  }

  /** A ruling stands under a lone store that has room to spare, and else beside the sequence. */
  private static Optional<Rect> underTheStore(Ruling ruling, Floorplan plan, TextMeasure measure) {
    double least =
        plan.cache().isPresent() ? Panel.height(2) : Panel.height(2) + TableRows.COLUMN_NAMES;
    return plan.loneStore()
        .flatMap(
            store ->
                Optional.of(store.takeBottom(RulingPanel.height(ruling, store.width(), measure)))
                    .filter(it -> it.y() - GAP - store.y() >= least));
  }

  /** Larger than usual, if all of it fits so. */
  private static void beside(Ruling ruling, Rect area, Sketch sketch) {
    boolean large =
        RulingPanel.height(ruling, area.width() / LARGE_RULING, sketch.measure())
                <= area.height() / LARGE_RULING
            && RulingPanel.isWhole(ruling, area.width() / LARGE_RULING, sketch.measure());
    Zoom zoom = new Zoom(area, large ? LARGE_RULING : 1);
    zoom.draw(part -> RulingPanel.draw(ruling, zoom.inner(), part), sketch);
  }
}
