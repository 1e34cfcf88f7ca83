package cachescope.diagram.drawing;

/** A place on a drawing, or an offset. Y grows downwards. */
public record Point(double x, double y) {
  public static final Point ZERO = new Point(0, 0);

  public Point plus(double dx, double dy) {
    return new Point(x + dx, y + dy);
  }

  public Point minus(Point other) {
    return plus(-other.x, -other.y);
  }

  public double distance(Point other) {
    return Math.hypot(other.x - x, other.y - y);
  }

  /** The point that is this share of the way to another. */
  public Point towards(Point other, double share) {
    return plus((other.x - x) * share, (other.y - y) * share);
  }
}
