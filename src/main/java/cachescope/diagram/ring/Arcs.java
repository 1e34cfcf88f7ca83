package cachescope.diagram.ring;

import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Sketch;
import cachescope.sim.ring.Handover;
import cachescope.system.cluster.Placement;
import cachescope.system.cluster.Ring;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The ring itself, coloured by owner, and thick where it has just changed hands. A ring of more
 * points than can be told apart is cut into equal slices. Each has the colour of the owner at its
 * end, and one sliver as wide as all in it that changed hands.
 */
final class Arcs {
  static final int MOST = 120;

  /** In logical pixels, so that no change goes unseen. */
  private static final double THINNEST = 1;

  private final Lane lane;
  private final Dial dial;
  private final Placement before;
  private final Placement after;
  private final long size;
  private final double width;

  Arcs(Lane lane, Dial dial) {
    this.lane = lane;
    this.dial = dial;
    after = lane.spread().placement();
    before = lane.spread().move().map(Handover::before).orElse(after);
    size = ring(after).size();
    width = Math.min(14, dial.radius() / 14);
  }

  boolean simplified() {
    return fuller().points() > MOST;
  }

  void draw(Sketch sketch) {
    long[] ends =
        simplified()
            ? LongStream.rangeClosed(1, MOST).map(i -> i * size / MOST - 1).toArray()
            : IntStream.range(0, fuller().points())
                .mapToLong(fuller()::position)
                .distinct()
                .toArray();
    boolean moved = lane.spread().move().isPresent();
    long start = ends[ends.length - 1] - size;
    Sketch changes = sketch.part("step " + lane.lab().step()).late();
    for (long end : ends) {
      Ink ink = moved && (lane.coloursRepeat() || simplified()) ? Ink.BORDER : ink(before, end);
      sketch.line("arc " + start + " " + end, Pen.solid(ink, width), arc(start, end));
      if (!simplified() && changed(end)) {
        changes.line("arc " + end, Pen.solid(ink(after, end), 2 * width), arc(start, end));
      }
      start = end;
    }
    if (simplified() && moved) {
      slivers(changes);
    }
  }

  private void slivers(Sketch sketch) {
    Ring ring = fuller();
    List<Boolean> changing = whole().nodes().stream().map(lane::inFocus).toList();
    double[] taken = new double[MOST];
    long[] last = new long[MOST];
    for (int point = 0; point < ring.points(); point++) {
      long end = ring.position(point);
      if (!changing.get(ring.shard(point))) {
        continue;
      }
      double to = (double) end * MOST / size;
      double from = to - (double) ring.arc(point) * MOST / size;
      for (int slice = (int) Math.floor(from); slice < to; slice++) {
        taken[Math.floorMod(slice, MOST)] += Math.min(to, slice + 1) - Math.max(from, slice);
        last[Math.floorMod(slice, MOST)] = end;
      }
    }
    double sliceWidth = 2 * Math.PI * dial.radius() / MOST;
    for (int slice = 0; slice < MOST; slice++) {
      if (taken[slice] > 0) {
        double turn = (slice + 0.5) / MOST;
        Pen pen = Pen.solid(ink(after, last[slice]), Math.max(THINNEST, taken[slice] * sliceWidth));
        sketch.line("sliver " + slice, pen, dial.at(turn, -width), dial.at(turn, width));
      }
    }
  }

  /** Shards either joined or left, so one of the two rings has all the points of both. */
  private Placement whole() {
    return before.nodes().size() > after.nodes().size() ? before : after;
  }

  private Ring fuller() {
    return ring(whole());
  }

  private Point[] arc(long start, long end) {
    return dial.arc((double) start / size, (double) end / size, 0);
  }

  private boolean changed(long position) {
    return !owner(before, position).equals(owner(after, position));
  }

  private Ink ink(Placement placement, long position) {
    return lane.hue(owner(placement, position)).strong();
  }

  private static String owner(Placement placement, long position) {
    Ring ring = ring(placement);
    return placement.nodes().get(ring.shard(ring.successor(position)));
  }

  private static Ring ring(Placement placement) {
    return placement.ring().orElseThrow();
  }
}
