package cachescope.diagram.path;

import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import java.util.List;
import java.util.stream.Stream;

/**
 * The way that a message takes.
 *
 * @param label the room for its words, centred on the way
 * @param answer the room for what comes back
 */
record Route(List<Point> points, Rect label, Rect answer) {
  private static final double HEIGHT = 32;
  private static final double CLEARANCE = 3;
  private static final double LOOP = 30;
  private static final double WIDEST_BESIDE_LOOP = 220;

  /** From the right edge of one area to the left edge of another. */
  static Route across(Rect from, Rect to) {
    Point start = new Point(from.right() + CLEARANCE, from.centre().y());
    Point end = new Point(to.x() - CLEARANCE, to.centre().y());
    double width = end.x() - start.x();
    Rect label = Rect.around(start.towards(end, 0.5).plus(-5, 0), width - 22, HEIGHT);
    return new Route(List.of(start, end), label, label.inset(-8, 0).moved(3, HEIGHT + 4));
  }

  /**
   * From the bottom edge of one area to the top edge of another, with its words below {@code
   * clear}.
   */
  static Route down(Rect from, Rect to, double clear) {
    double x = to.centre().x();
    Point start =
        new Point(
            Math.max(from.x() + 30, Math.min(from.right() - 30, x)), from.bottom() + CLEARANCE);
    Point end = new Point(x, to.y() - CLEARANCE);
    Point free = start.towards(end, Math.max(0, (clear - start.y()) / (end.y() - start.y())));
    if (end.y() - free.y() > 2.5 * HEIGHT) {
      Rect label = Rect.around(free.towards(end, 0.5).plus(0, -22), to.width(), HEIGHT);
      return new Route(List.of(start, end), label, label.moved(0, HEIGHT + 4));
    }
    // A short way has no room for words on it, so they stand on either side.
    Rect strip = Rect.around(free.towards(end, 0.5), to.width(), HEIGHT);
    return new Route(List.of(start, end), strip.upTo(x - 14), strip.from(x + 14));
  }

  /** From a request to the database, past a cache that stands between. */
  static Route past(Rect from, Rect cache, Rect to, boolean down) {
    if (down) {
      double x = cache.x() - 24;
      Rect strip = new Rect(cache.x(), to.y() - HEIGHT - 10, cache.width(), HEIGHT);
      double y = to.y() + 22;
      double turn = cache.y() - 26;
      return new Route(
          List.of(
              new Point(cache.x() + 30, from.bottom() + CLEARANCE),
              new Point(cache.x() + 30, turn),
              new Point(x, turn),
              new Point(x, y),
              new Point(to.x() - CLEARANCE, y)),
          strip.column(0, 2, 28),
          strip.column(1, 2, 28));
    }
    double y = cache.bottom() + Floorplan.BYPASS - HEIGHT / 2;
    double x = (from.right() + cache.x()) / 2;
    Point start = new Point(from.right() + CLEARANCE, from.centre().y());
    Rect strip = new Rect(x + 10, y - HEIGHT / 2, to.x() - x - 34, HEIGHT);
    return new Route(
        List.of(start, new Point(x, start.y()), new Point(x, y), new Point(to.x() - CLEARANCE, y)),
        strip.column(0, 2, 8),
        strip.column(1, 2, 8));
  }

  /**
   * Out of one area and back into another in the same column, with its words beside it.
   *
   * @param reach how wide the free room beside the column is: to its right, or if negative to its
   *     left
   */
  static Route loop(Rect from, Rect to, double reach) {
    double side = Math.signum(reach);
    double edge = (side > 0 ? from.right() : from.x()) + side * CLEARANCE;
    double x = edge + side * LOOP;
    double width = Math.min(WIDEST_BESIDE_LOOP, Math.abs(reach) - LOOP - 20);
    Rect label =
        Rect.around(
            new Point(x + side * (width / 2 + 8), (from.centre().y() + to.centre().y()) / 2),
            width,
            HEIGHT);
    return new Route(
        List.of(
            new Point(edge, from.centre().y()),
            new Point(x, from.centre().y()),
            new Point(x, to.centre().y()),
            new Point(edge, to.centre().y())),
        label,
        label.moved(0, HEIGHT + 4));
  }

  /** Down the aisle between two columns of panels, and into one. Its words stand above them. */
  static Route downAisle(Rect from, Rect panels, Rect to) {
    double x = panels.centre().x();
    double y = from.bottom() + CLEARANCE;
    double start = Math.min(x, from.right() - 30);
    return byAisle(
        start == x
            ? List.of(new Point(x, y))
            : List.of(new Point(start, y), new Point(start, y + 6), new Point(x, y + 6)),
        panels,
        to);
  }

  /** From one of those panels to another. */
  static Route overAisle(Rect from, Rect panels, Rect to) {
    return byAisle(
        List.of(door(from, panels), new Point(panels.centre().x(), from.centre().y())), panels, to);
  }

  private static Route byAisle(List<Point> lead, Rect panels, Rect to) {
    double x = panels.centre().x();
    Point turn = new Point(x, to.centre().y());
    Rect strip = new Rect(panels.x(), panels.y() - HEIGHT - 8, panels.width(), HEIGHT);
    return new Route(
        Stream.concat(lead.stream(), Stream.of(turn, door(to, panels))).distinct().toList(),
        strip.upTo(x - 14),
        strip.from(x + 14));
  }

  private static Point door(Rect panel, Rect panels) {
    return new Point(
        panel.x() < panels.centre().x() ? panel.right() + CLEARANCE : panel.x() - CLEARANCE,
        panel.centre().y());
  }

  /** With its answer over its words, if under them it would reach below {@code floor}. */
  Route above(double floor) {
    return answer.bottom() <= floor
        ? this
        : new Route(points, label, answer.moved(0, -2 * (HEIGHT + 4)));
  }

  Point start() {
    return points.get(0);
  }

  Point end() {
    return points.get(points.size() - 1);
  }
}
