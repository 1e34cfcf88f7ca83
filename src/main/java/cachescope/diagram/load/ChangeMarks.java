package cachescope.diagram.load;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.live.load.Recording;
import java.util.List;

/**
 * A line down the charts for each change, under a row of names. Names that would overlap are pushed
 * apart and keep their order, so their leaders never cross. If the row is full, the oldest go
 * unnamed.
 */
final class ChangeMarks {
  static final double HEIGHT = 46;
  private static final double NAME = 28;
  private static final double GAP = 6;

  private ChangeMarks() {}

  static void draw(List<Recording.Change> changes, Rect row, Plot plot, Sketch sketch) {
    int count = changes.size();
    double[] xs =
        changes.stream()
            .mapToDouble(it -> Math.min(plot.area().right(), plot.x(it.second())))
            .toArray();
    double[] widths =
        changes.stream()
            .mapToDouble(it -> sketch.pillWidth(it.words(), TextStyle.SMALL_BOLD))
            .toArray();
    double[] lefts = new double[count];
    int firstNamed = count;
    double edge = row.right();
    for (double room = row.width(); firstNamed > 0 && widths[firstNamed - 1] <= room; ) {
      int i = --firstNamed;
      lefts[i] = Math.min(xs[i] - widths[i] / 2, edge - widths[i]);
      edge = lefts[i] - GAP;
      room -= widths[i] + GAP;
    }
    edge = row.x();
    for (int i = 0; i < count; i++) {
      Recording.Change change = changes.get(i);
      Sketch own = sketch.part(Integer.toString(i));
      Hue hue = change.emptied() ? Hue.RED : Hue.GREY;
      Point top = new Point(xs[i], row.bottom());
      own.line("line", Pen.dashed(hue.strong(), 2), top, new Point(xs[i], plot.area().bottom()));
      if (i >= firstNamed) {
        Rect name = new Rect(Math.max(edge, lefts[i]), row.y() + 2, widths[i], NAME);
        double foot = Math.max(name.x() + NAME / 2, Math.min(name.right() - NAME / 2, xs[i]));
        own.line("leader", Pen.solid(hue.strong(), 2), new Point(foot, name.bottom() - 1), top);
        own.pill("name", change.words(), TextStyle.SMALL_BOLD, hue, name, Align.CENTRE);
        edge = name.right() + GAP;
      }
    }
  }
}
