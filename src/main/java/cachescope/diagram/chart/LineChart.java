package cachescope.diagram.chart;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Percentages against a positive number. Each line is named at its end and has a marker of its own,
 * so it can be told from the others without colour. An x that spans a factor of ten is logarithmic.
 */
public record LineChart(String xTitle, String yTitle, List<Series> series) {
  private static final double LINE = 21;
  private static final double MARKER = 11;
  private static final double LEADER = 30;

  /** The sign at each point of a line. */
  public enum Marker {
    DOT,
    SQUARE,
    RING,
    FRAME;

    public void draw(String id, Point at, Ink ink, Sketch sketch) {
      sketch.add(
          id,
          new Shape.Box(
              Rect.around(at, MARKER - 2, MARKER - 2),
              this == DOT || this == RING ? MARKER / 2 - 1 : 0,
              this == DOT || this == SQUARE ? ink : Ink.PAPER,
              Optional.of(Pen.solid(ink, 2))));
    }
  }

  /** One line, with its points from left to right. A y runs from 0 to 100. */
  public record Series(String name, Pen pen, Marker marker, List<Point> points) {
    Point last() {
      return points.get(points.size() - 1);
    }
  }

  private record Scale(Rect plot, double least, double most, double top) {
    boolean logarithmic() {
      return most >= 10 * least;
    }

    Point at(Point value) {
      double share =
          logarithmic()
              ? Math.log(value.x() / least) / Math.log(most / least)
              : most == least ? 0.5 : (value.x() - least) / (most - least);
      return new Point(
          plot.x() + 14 + share * (plot.width() - 20),
          plot.bottom() - value.y() / top * plot.height());
    }
  }

  public void draw(Rect area, Sketch sketch) {
    double names =
        series.stream()
            .mapToDouble(it -> sketch.measure().width(it.name(), TextStyle.SMALL_BOLD))
            .max()
            .orElse(0);
    Rect plot = area.dropLeft(54).dropRight(names + LEADER + 22).dropTop(42).dropBottom(54);
    List<Point> all = series.stream().flatMap(it -> it.points().stream()).toList();
    List<Double> xs = all.stream().map(Point::x).distinct().sorted().toList();
    double highest = all.stream().mapToDouble(Point::y).max().orElse(0);
    int step = IntStream.of(1, 2, 5, 10).filter(it -> highest <= 8 * it).findFirst().orElse(20);
    Scale scale =
        new Scale(
            plot, xs.get(0), xs.get(xs.size() - 1), Math.max(1, Math.ceil(highest / step)) * step);
    sketch.text("y", yTitle, TextStyle.SMALL_BOLD, Ink.TEXT, area.takeTop(26), Align.LEFT);
    String across = scale.logarithmic() ? tr("{0} (log scale)", xTitle) : xTitle;
    sketch.text(
        "x",
        across,
        TextStyle.SMALL_BOLD,
        Ink.TEXT,
        plot.takeBottom(22).moved(0, 54),
        Align.CENTRE);
    grid(scale, step, xs, sketch);
    for (Series line : series) {
      Sketch own = sketch.part(line.name());
      Point[] points = line.points().stream().map(scale::at).toArray(Point[]::new);
      if (points.length > 1) {
        own.line("line", line.pen(), points);
      }
      for (int i = 0; i < points.length; i++) {
        line.marker().draw("point" + i, points[i], line.pen().ink(), own);
      }
    }
    names(scale, area, sketch);
  }

  private static void grid(Scale scale, int step, List<Double> xs, Sketch sketch) {
    Rect plot = scale.plot();
    for (int percent = 0; percent <= scale.top(); percent += step) {
      double y = scale.at(new Point(scale.least(), percent)).y();
      Pen pen = percent == 0 ? Pen.solid(Ink.GUIDE, 1.5) : Pen.solid(Ink.BORDER, 1);
      sketch.line("level" + percent, pen, new Point(plot.x(), y), new Point(plot.right(), y));
      Rect room = new Rect(plot.x() - 54, y - 10, 48, 20);
      sketch.text(
          "percent" + percent, percent + "%", TextStyle.SMALL, Ink.MUTED, room, Align.RIGHT);
    }
    double taken = Double.NEGATIVE_INFINITY;
    for (double value : xs) {
      Point foot = scale.at(new Point(value, 0));
      String label = String.format(Locale.ROOT, "%,.0f", value);
      Rect room =
          Rect.around(foot.plus(0, 19), sketch.measure().width(label, TextStyle.SMALL) + 10, 20);
      sketch.line("tick" + label, Pen.solid(Ink.GUIDE, 1.5), foot, foot.plus(0, 6));
      if (room.x() >= taken) {
        sketch.text("value" + label, label, TextStyle.SMALL, Ink.MUTED, room, Align.CENTRE);
        taken = room.right();
      }
    }
  }

  /** Names that would overlap are pushed apart, and a leader ties each to its line. */
  private void names(Scale scale, Rect area, Sketch sketch) {
    List<Series> lines =
        series.stream().sorted(Comparator.comparingDouble(it -> -it.last().y())).toList();
    double[] ys = lines.stream().mapToDouble(it -> scale.at(it.last()).y()).toArray();
    for (int i = 1; i < ys.length; i++) {
      ys[i] = Math.max(ys[i], ys[i - 1] + LINE);
    }
    for (int i = ys.length - 1; i >= 0; i--) {
      ys[i] = Math.min(ys[i], i == ys.length - 1 ? scale.plot().bottom() - 2 : ys[i + 1] - LINE);
    }
    for (int i = 0; i < ys.length; i++) {
      Series line = lines.get(i);
      Sketch own = sketch.part(line.name());
      Ink ink = line.pen().ink();
      Point sign = new Point(scale.plot().right() + LEADER, ys[i]);
      own.line(
          "leader", Pen.solid(Ink.GUIDE, 1), scale.at(line.last()).plus(8, 0), sign.plus(-8, 0));
      line.marker().draw("sign", sign, ink, own);
      Rect room = new Rect(sign.x() + 12, ys[i] - 10, area.right() - sign.x() - 12, 20);
      own.text("name", line.name(), TextStyle.SMALL_BOLD, ink, room, Align.LEFT);
    }
  }
}
