package cachescope.diagram.ring;

import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import java.util.Optional;
import java.util.stream.IntStream;

/** A circle on which a place is a share of a turn, clockwise from the top. */
record Dial(Point centre, double radius) {
  private static final double LONGEST_CHORD = 1.0 / 120;

  /** The point that is this far outside the circle, or inside if negative. */
  Point at(double turn, double offset) {
    double angle = 2 * Math.PI * turn;
    return centre.plus((radius + offset) * Math.sin(angle), -(radius + offset) * Math.cos(angle));
  }

  Point[] arc(double from, double to, double offset) {
    int chords = Math.max(1, (int) Math.ceil((to - from) / LONGEST_CHORD - 1e-9));
    return IntStream.rangeClosed(0, chords)
        .mapToObj(i -> at(from + (to - from) * i / chords, offset))
        .toArray(Point[]::new);
  }

  /** An area of this size that lies wholly beyond the point at this offset. */
  Rect beyond(double turn, double offset, double width, double height) {
    double angle = 2 * Math.PI * turn;
    double across = Math.max(-1, Math.min(1, 3 * Math.sin(angle)));
    double down = Math.max(-1, Math.min(1, -3 * Math.cos(angle)));
    return Rect.around(at(turn, offset).plus(across * width / 2, down * height / 2), width, height);
  }

  static Shape dot(Point centre, double radius, Ink fill, Optional<Pen> outline) {
    return new Shape.Box(Rect.around(centre, 2 * radius, 2 * radius), radius, fill, outline);
  }
}
