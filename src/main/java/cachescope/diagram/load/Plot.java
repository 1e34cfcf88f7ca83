package cachescope.diagram.load;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.live.load.Recording;
import cachescope.live.load.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * One chart's area, with time across it.
 *
 * @param start the second at its left edge
 */
record Plot(Rect area, double start) {
  private static final Pen LEVEL = Pen.solid(Ink.BORDER, 1);

  /** The room at its left for the names of its levels. */
  static final double GUTTER = 76;

  double x(double second) {
    return area.x() + (second - start) / Recording.SECONDS * area.width();
  }

  /** A height is a share of the chart's, from 0 to 1. */
  double y(double height) {
    return area.bottom() - Math.max(0, Math.min(1, height)) * area.height();
  }

  void level(double height, String name, Sketch sketch) {
    double y = y(height);
    Sketch own = sketch.part("level" + height);
    own.line(
        "line",
        height == 0 ? Pen.solid(Ink.GUIDE, 1.5) : LEVEL,
        new Point(area.x(), y),
        new Point(area.right(), y));
    own.text(
        "name",
        name,
        TextStyle.SMALL,
        Ink.MUTED,
        new Rect(area.x() - GUTTER, y - 10, GUTTER - 8, 20),
        Align.RIGHT);
  }

  /** Breaks where a sample has no value, and ends in a dot. */
  void line(List<Sample> samples, Function<Sample, OptionalDouble> height, Pen pen, Sketch sketch) {
    List<List<Point>> stretches = new ArrayList<>();
    boolean broken = true;
    for (Sample sample : samples) {
      OptionalDouble value = height.apply(sample);
      if (value.isPresent()) {
        double y = y(value.getAsDouble());
        if (broken) {
          stretches.add(new ArrayList<>(List.of(new Point(x(sample.from()), y))));
        }
        stretches.get(stretches.size() - 1).add(new Point(x(sample.to()), y));
      }
      broken = value.isEmpty();
    }
    for (int i = 0; i < stretches.size(); i++) {
      sketch.add("stretch" + i, new Shape.Line(List.copyOf(stretches.get(i)), pen, false));
    }
    if (!broken) {
      List<Point> last = stretches.get(stretches.size() - 1);
      sketch.add(
          "now",
          new Shape.Box(
              Rect.around(last.get(last.size() - 1), 9, 9), 4.5, pen.ink(), Optional.empty()));
    }
  }

  /** A bar for each sample. Anything above zero is tall enough to be seen. */
  void bars(
      List<Sample> samples,
      ToDoubleFunction<Sample> height,
      Function<Sample, Ink> ink,
      Sketch sketch) {
    for (int i = 0; i < samples.size(); i++) {
      Sample sample = samples.get(i);
      double value = height.applyAsDouble(sample);
      if (value > 0) {
        double tall = Math.max(3, area.bottom() - y(value));
        double wide = x(sample.to()) - x(sample.from());
        Rect bar = new Rect(x(sample.from()), area.bottom() - tall, Math.max(1, wide - 1.2), tall);
        sketch.add("bar" + i, new Shape.Box(bar, 0, ink.apply(sample), Optional.empty()));
      }
    }
  }
}
