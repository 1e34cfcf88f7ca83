package cachescope.diagram.ring;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hotspot;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Caption;
import cachescope.diagram.narration.RingWords;
import cachescope.diagram.scene.CaptionBar;
import cachescope.diagram.scene.Panel;
import cachescope.diagram.scene.Picture;
import cachescope.diagram.scene.Shot;
import cachescope.sim.ring.Lab;
import cachescope.sim.ring.Spread;
import cachescope.sim.sizing.Figures;
import java.util.List;
import java.util.Optional;

/** One scheme with its shards to the right, or two side by side with their shards below. */
public final class RingPicture implements Picture {
  private static final double GAP = 12;
  private static final double BAR_PITCH = 28;
  private static final double DISPUTE_HEIGHT = 24;

  @Override
  public void draw(Shot shot, Rect area, Sketch sketch) {
    Optional<Lab> recorded = shot.main().state().exhibit(Lab.class);
    Lab lab = recorded.orElse(Lab.START);
    Caption caption =
        recorded.isPresent()
            ? shot.caption()
            : Caption.plain(
                tr(
                    "Nothing is on the ring yet. Try \"ring key user:1\", then \"ring keys 1000\""
                        + " and \"ring add\"."));
    CaptionBar.draw(caption, area.takeBottom(CaptionBar.HEIGHT), sketch);
    Rect room = area.dropBottom(CaptionBar.HEIGHT + GAP);
    if (lab.beside().isEmpty()) {
      alone(new Lane(lab, lab.main()), room, sketch.part("lane 0"));
      return;
    }
    Rect verdict = room.dropBottom(2 * BAR_PITCH).takeBottom(DISPUTE_HEIGHT);
    Rect lanes = room.dropBottom(2 * BAR_PITCH + DISPUTE_HEIGHT - Panel.FOOTER);
    divide(lanes.column(1, 2, GAP), sketch);
    sketch.region(room.takeBottom(2 * BAR_PITCH + DISPUTE_HEIGHT));
    RingWords.dispute(lab)
        .ifPresent(
            words ->
                sketch
                    .late()
                    .text(
                        "dispute",
                        words,
                        TextStyle.SMALL_BOLD,
                        Ink.TEXT,
                        verdict.inset(18, 0),
                        Align.LEFT));
    for (int i = 0; i < 2; i++) {
      Lane lane = new Lane(lab, lab.spreads().get(i));
      Sketch own = sketch.part("lane " + i);
      Rect inside = frame(lane, lanes.column(i, 2, GAP), own);
      own.region(lanes.column(i, 2, GAP));
      double shards = Math.max(170, inside.height() * 0.33);
      map(lane, inside.dropBottom(shards + 4), own);
      new Buckets(lane, inside.takeBottom(shards)).draw(own.part("buckets"));
      score(lane, room.takeBottom(2 * BAR_PITCH).row(i, 2, 0).inset(18, 1), own.part("score"));
    }
  }

  private static void alone(Lane lane, Rect area, Sketch sketch) {
    Rect left = area.takeLeft(area.width() * 0.57);
    map(lane, frame(lane, left, sketch), sketch);
    Rect right = area.from(left.right() + GAP);
    Rect inside = heading(tr("Keys on each shard"), balance(lane), right, sketch.part("shards"));
    divide(right, sketch);
    sketch.region(left);
    sketch.region(right);
    new Buckets(lane, inside.dropTop(8)).draw(sketch.part("buckets"));
  }

  private static Rect frame(Lane lane, Rect area, Sketch sketch) {
    Lab lab = lane.lab();
    String shards = trn(lab.shards().size(), "{0} shard", "{0} shards");
    String detail =
        lane.spread().move().map(it -> it.before().nodes().size() + " → ").orElse("") + shards;
    boolean both =
        lab.beside().isPresent() && lane.spread().move().isPresent() && lab.keys().size() > 0;
    sketch.hotspot(
        Hotspot.menu(area, List.of("ring add", "ring keys 1", "ring keys 1000", "ring clear")));
    return heading(
        RingWords.title(lane.spread().scheme()),
        !both
            ? detail + " · " + trn(lab.keys().size(), "{0} key", "{0} keys")
            : detail + " · " + tr("busiest {0}", Figures.times(lane.spread().imbalance())),
        area,
        sketch);
  }

  /**
   * There is no box around a part: in software, one this large costs more than all that is in it.
   */
  private static Rect heading(String title, String detail, Rect area, Sketch sketch) {
    Rect line = area.takeTop(Panel.HEADER).inset(18, 0);
    Rect taken = sketch.text("title", title, TextStyle.HEADING, Ink.TEXT, line, Align.LEFT);
    sketch
        .late()
        .text(
            "detail",
            detail,
            TextStyle.SMALL,
            Ink.MUTED,
            line.from(taken.right() + 12),
            Align.RIGHT);
    return area.dropTop(Panel.HEADER).dropBottom(Panel.FOOTER).inset(12, 0);
  }

  private static void divide(Rect right, Sketch sketch) {
    Rect line = right.inset(0, 8).takeLeft(1.5).moved(-GAP / 2, 0);
    sketch.add("divider", new Shape.Box(line, 0, Ink.BORDER, Optional.empty()));
  }

  private static String balance(Lane lane) {
    return lane.spread().keys() == 0
        ? ""
        : tr("busiest: {0} the average", Figures.times(lane.spread().imbalance()));
  }

  private static void map(Lane lane, Rect area, Sketch sketch) {
    lane.spread()
        .placement()
        .ring()
        .ifPresentOrElse(
            ring -> new RingMap(lane, ring, area).draw(sketch.part("ring")),
            () -> KeyCards.draw(lane, area, sketch.part("cards")));
  }

  /** A bar to set against the other scheme's: the share that moved, or else the worst load. */
  private static void score(Lane lane, Rect row, Sketch sketch) {
    Spread spread = lane.spread();
    boolean moved = spread.move().isPresent();
    double worst = lane.lab().spreads().stream().mapToDouble(Spread::imbalance).max().orElseThrow();
    double share = moved ? spread.movedShare() : spread.imbalance() / Math.max(2, worst);
    String title = RingWords.title(spread.scheme());
    sketch.text("title", title, TextStyle.BODY, Ink.TEXT, row.takeLeft(280), Align.LEFT);
    Rect track = row.dropLeft(290).dropRight(250);
    sketch.box("track", track, Ink.PANEL);
    if (spread.keys() == 0) {
      return;
    }
    Ink ink = !moved ? Ink.GUIDE : lane.wasteful() ? Ink.RED : Ink.GREEN;
    sketch.late().box("bar", track.takeLeft(track.width() * share), ink);
    String words =
        moved
            ? tr("{0} move", Figures.percent(share))
            : tr("busiest {0} average", Figures.times(spread.imbalance()));
    Rect rest = row.from(track.right() + 14);
    sketch.late().text("words", words, TextStyle.HEADING, Ink.TEXT, rest, Align.LEFT);
  }
}
