package cachescope.diagram.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** All that a painter has to know how to draw. */
public sealed interface Shape {
  Shape moved(double dx, double dy);

  /** This shape, that share of the way here from where an earlier one was. */
  Shape comingFrom(Shape earlier, double share);

  /** A rectangle with round corners. A radius of half its size makes a circle. */
  record Box(Rect area, double radius, Ink fill, Optional<Pen> outline) implements Shape {
    @Override
    public Box moved(double dx, double dy) {
      return new Box(area.moved(dx, dy), radius, fill, outline);
    }

    @Override
    public Box comingFrom(Shape earlier, double share) {
      return earlier instanceof Box box
          ? new Box(box.area.towards(area, share), radius, fill, outline)
          : this;
    }
  }

  /**
   * One line of text that fills its area.
   *
   * @param whole what a tooltip shows, where that is more than the text
   */
  record Label(Rect area, String text, TextStyle style, Ink ink, String whole) implements Shape {
    /** Centres the capitals, which are 0.73 of the size high in all three faces. */
    public double baseline() {
      return area.centre().y() + style.size() * 0.365;
    }

    @Override
    public Label moved(double dx, double dy) {
      return new Label(area.moved(dx, dy), text, style, ink, whole);
    }

    @Override
    public Label comingFrom(Shape earlier, double share) {
      return earlier instanceof Label label
          ? new Label(label.area.towards(area, share), text, style, ink, whole)
          : this;
    }
  }

  /** Straight segments through two or more points, with or without an arrowhead at the last. */
  record Line(List<Point> points, Pen pen, boolean arrow) implements Shape {
    /** The points to stroke. An arrow's stops short, so that its tip stays sharp. */
    public List<Point> shaft() {
      return arrow ? upTo(Math.max(0, length() - headLength() * 0.8)).points : points;
    }

    /** The corners of the arrowhead to fill, if there is one. */
    public List<Point> head() {
      Point tip = points.get(points.size() - 1);
      Point before = points.get(points.size() - 2);
      if (!arrow || tip.distance(before) == 0) {
        return List.of();
      }
      Point back = tip.towards(before, headLength() / tip.distance(before));
      Point along = tip.minus(back);
      return List.of(
          tip,
          back.plus(-along.y() * 0.42, along.x() * 0.42),
          back.plus(along.y() * 0.42, -along.x() * 0.42));
    }

    public double length() {
      return IntStream.range(1, points.size())
          .mapToDouble(i -> points.get(i - 1).distance(points.get(i)))
          .sum();
    }

    /** The start of this line, as far as a distance along it. */
    Line upTo(double distance) {
      List<Point> kept = new ArrayList<>(List.of(points.get(0)));
      double left = distance;
      for (int i = 1; i < points.size() && (i == 1 || left > 0); i++) {
        double segment = points.get(i - 1).distance(points.get(i));
        kept.add(
            left >= segment
                ? points.get(i)
                : points.get(i - 1).towards(points.get(i), left / segment));
        left -= segment;
      }
      return new Line(kept, pen, arrow);
    }

    @Override
    public Line moved(double dx, double dy) {
      return new Line(points.stream().map(point -> point.plus(dx, dy)).toList(), pen, arrow);
    }

    @Override
    public Line comingFrom(Shape earlier, double share) {
      return earlier instanceof Line line && line.points.size() == points.size()
          ? new Line(
              IntStream.range(0, points.size())
                  .mapToObj(i -> line.points.get(i).towards(points.get(i), share))
                  .toList(),
              pen,
              arrow)
          : this;
    }

    private double headLength() {
      return 7 + 2.6 * pen.width();
    }
  }
}
