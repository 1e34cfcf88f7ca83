package cachescope.ui.stage;

import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Mark;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the boxes of the paper's own colour that cover nothing, and so need no filling. */
final class Hollows {
  private Hollows() {}

  /** The ids of their marks. */
  static Set<String> in(Drawing drawing) {
    List<Mark> marks = drawing.marks();
    List<Rect> reaches = marks.stream().map(mark -> reach(mark.shape())).toList();
    Set<String> hollow = new HashSet<>();
    for (int i = 0; i < marks.size(); i++) {
      if (marks.get(i).shape() instanceof Shape.Box box && box.fill() == Ink.PAPER) {
        int under = i - 1;
        while (under >= 0 && !reaches.get(under).overlaps(box.area())) {
          under--;
        }
        if (under < 0 || surrounds(marks.get(under).shape(), box.area())) {
          hollow.add(marks.get(i).id());
        }
      }
    }
    return hollow;
  }

  /** Whether a shape leaves only paper in an area, clear of its own outline and corners. */
  private static boolean surrounds(Shape shape, Rect area) {
    if (!(shape instanceof Shape.Box box) || box.fill() != Ink.PAPER) {
      return false;
    }
    double edge = box.radius() / 2 + box.outline().map(Pen::width).orElse(0.0);
    Rect inside = box.area().inset(edge, edge);
    return inside.contains(new Point(area.x(), area.y()))
        && inside.contains(new Point(area.right(), area.bottom()));
  }

  private static Rect reach(Shape shape) {
    if (shape instanceof Shape.Label label) {
      return label.area();
    }
    if (shape instanceof Shape.Box box) {
      double pen = box.outline().map(Pen::width).orElse(0.0);
      return box.area().inset(-pen / 2, -pen / 2);
    }
    Shape.Line line = (Shape.Line) shape;
    DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
    DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
    for (List<Point> points : List.of(line.points(), line.head())) {
      for (Point point : points) {
        xs.accept(point.x());
        ys.accept(point.y());
      }
    }
    double pen = line.pen().width();
    return new Rect(xs.getMin(), ys.getMin(), xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin())
        .inset(-pen / 2, -pen / 2);
  }
}
