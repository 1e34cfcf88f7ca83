package cachescope.diagram.drawing;

/** An area of a drawing, and the ways to cut it up. */
public record Rect(double x, double y, double width, double height) {
  public static Rect around(Point centre, double width, double height) {
    return new Rect(centre.x() - width / 2, centre.y() - height / 2, width, height);
  }

  public double right() {
    return x + width;
  }

  public double bottom() {
    return y + height;
  }

  public Point centre() {
    return new Point(x + width / 2, y + height / 2);
  }

  public Rect inset(double dx, double dy) {
    return new Rect(x + dx, y + dy, width - 2 * dx, height - 2 * dy);
  }

  public Rect moved(double dx, double dy) {
    return new Rect(x + dx, y + dy, width, height);
  }

  public Rect takeTop(double size) {
    return new Rect(x, y, width, size);
  }

  public Rect takeBottom(double size) {
    return new Rect(x, bottom() - size, width, size);
  }

  public Rect takeLeft(double size) {
    return new Rect(x, y, size, height);
  }

  public Rect takeRight(double size) {
    return new Rect(right() - size, y, size, height);
  }

  public Rect dropTop(double size) {
    return takeBottom(height - size);
  }

  public Rect dropBottom(double size) {
    return takeTop(height - size);
  }

  public Rect dropLeft(double size) {
    return takeRight(width - size);
  }

  public Rect dropRight(double size) {
    return takeLeft(width - size);
  }

  /** What is left of this area before an x. */
  public Rect upTo(double edge) {
    return takeLeft(edge - x);
  }

  /** What is left of this area after an x. */
  public Rect from(double edge) {
    return dropLeft(edge - x);
  }

  /** One of some equal columns with gaps between them. */
  public Rect column(int index, int count, double gap) {
    double size = (width - gap * (count - 1)) / count;
    return takeLeft(size).moved(index * (size + gap), 0);
  }

  /** One of some equal rows with gaps between them. */
  public Rect row(int index, int count, double gap) {
    double size = (height - gap * (count - 1)) / count;
    return takeTop(size).moved(0, index * (size + gap));
  }

  public boolean contains(Point point) {
    return point.x() >= x && point.x() <= right() && point.y() >= y && point.y() <= bottom();
  }

  /** Areas that only touch do not. */
  public boolean overlaps(Rect other) {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }

  Rect towards(Rect other, double share) {
    return new Rect(
        x + (other.x - x) * share,
        y + (other.y - y) * share,
        width + (other.width - width) * share,
        height + (other.height - height) * share);
  }
}
