package cachescope.ui.stage;

import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import java.util.List;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.ArcTo;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.VLineTo;
import org.jspecify.annotations.Nullable;

/**
 * A large box, made of two rounded ends and plain rectangles between them. Software rendering works
 * out each pixel within a curved outline, but fills a plain rectangle by the row.
 */
final class Plate extends Group {
  /** In pixels. Below it, five nodes cost more than they save. */
  private static final double LEAST_STRAIGHT_AREA = 2000;

  /** A graphics card, which 3D needs, paints one rounded rectangle faster than any path. */
  private static final boolean SOFTWARE = !Platform.isSupported(ConditionalFeature.SCENE3D);

  private final Path top = new Path();
  private final Path bottom = new Path();
  private final Rectangle middle = new Rectangle();
  private final Rectangle left = new Rectangle();
  private final Rectangle right = new Rectangle();

  Plate() {
    getChildren().addAll(middle, top, bottom, left, right);
  }

  static boolean suits(Shape.Box box, double scale) {
    double straight = box.area().height() - 2 * box.radius();
    return SOFTWARE
        && (box.radius() > 0 || box.outline().isPresent())
        && box.outline().filter(Pen::dashed).isEmpty()
        && box.area().width() >= 2 * box.radius()
        && scale * straight > 8
        && scale * straight * scale * box.area().width() >= LEAST_STRAIGHT_AREA;
  }

  void paint(Shape.Box box, Brush brush) {
    Rect area = brush.pixels(box.area());
    double radius = brush.scale() * box.radius();
    double pen = brush.scale() * box.outline().map(Pen::width).orElse(0.0);
    double from = Math.ceil(area.y() + Math.max(radius, pen));
    double to = Math.floor(area.bottom() - Math.max(radius, pen));
    // Under a zoom, fills that only touched would show a seam. In a fade, an overlap would show.
    double overlap = brush.opacity() < 1 ? 0 : 1;
    bend(top, area, radius, area.y(), from + overlap);
    bend(bottom, area, radius, area.bottom(), to - overlap);
    for (Path end : List.of(top, bottom)) {
      end.setFill(brush.fill(box));
      brush.stroke(end, box.outline());
    }
    Rect straight = new Rect(area.x(), from, area.width(), to - from);
    Rect outer = straight.inset(-pen / 2, overlap);
    Color edge = brush.colour(box.outline().map(Pen::ink).orElse(box.fill()));
    fill(middle, straight, brush.fill(box));
    fill(left, outer.takeLeft(pen), edge);
    fill(right, outer.takeRight(pen), edge);
  }

  /** The outline from where it is cut on the left, round the {@code edge}, to the right. */
  private static void bend(Path end, Rect area, double radius, double edge, double cut) {
    boolean clockwise = edge < cut;
    double corner = clockwise ? edge + radius : edge - radius;
    end.getElements()
        .setAll(
            new MoveTo(area.x(), cut),
            new VLineTo(corner),
            new ArcTo(radius, radius, 0, area.x() + radius, edge, false, clockwise),
            new HLineTo(area.right() - radius),
            new ArcTo(radius, radius, 0, area.right(), corner, false, clockwise),
            new VLineTo(cut));
  }

  private static void fill(Rectangle node, Rect area, @Nullable Color colour) {
    node.setVisible(area.width() > 0 && colour != null);
    node.setX(area.x());
    node.setY(area.y());
    node.setWidth(area.width());
    node.setHeight(area.height());
    node.setFill(colour);
  }
}
