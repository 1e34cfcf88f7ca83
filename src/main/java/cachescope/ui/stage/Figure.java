package cachescope.ui.stage;

import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.drawing.Theme;
import cachescope.diagram.drawing.Tween;
import java.util.List;
import java.util.stream.Stream;
import javafx.css.CssMetaData;
import javafx.css.Styleable;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The node that shows one mark. It is touched only when its shape has changed. It is sized in
 * pixels, as software rendering reuses its glyphs only for text that no transform scales.
 */
final class Figure {
  private final Node node;
  private final double scale;
  private @Nullable Shape shown;

  /** Text that no stylesheet can recolour. */
  private static final class Lettering extends Text {
    @Override
    public List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
      return List.of();
    }
  }

  Figure(Shape shape, double scale) {
    this.scale = scale;
    node =
        shape instanceof Shape.Box
            ? new Rectangle()
            : shape instanceof Shape.Label
                ? new Lettering()
                : new Group(new Polyline(), new Polygon());
  }

  Node node() {
    return node;
  }

  boolean suits(Shape shape) {
    return shown == null || shown.getClass() == shape.getClass();
  }

  void show(Tween.Pose pose, Theme theme) {
    node.setOpacity(pose.opacity());
    if (pose.shape().equals(shown)) {
      return;
    }
    shown = pose.shape();
    if (shown instanceof Shape.Box box) {
      paint(box, (Rectangle) node, theme);
    } else if (shown instanceof Shape.Label label) {
      paint(label, (Text) node, theme);
    } else if (shown instanceof Shape.Line line) {
      List<Node> parts = ((Group) node).getChildren();
      Polyline shaft = (Polyline) parts.get(0);
      shaft.getPoints().setAll(coordinates(line.shaft()));
      stroke(shaft, line.pen(), theme);
      Polygon head = (Polygon) parts.get(1);
      head.getPoints().setAll(coordinates(line.head()));
      head.setFill(colour(line.pen().ink(), theme));
    }
  }

  static Color colour(Ink ink, Theme theme) {
    int rgb = ink.rgb(theme);
    return Color.rgb(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff);
  }

  private void paint(Shape.Box box, Rectangle node, Theme theme) {
    node.setX(scale * box.area().x());
    node.setY(scale * box.area().y());
    node.setWidth(scale * box.area().width());
    node.setHeight(scale * box.area().height());
    node.setArcWidth(scale * 2 * box.radius());
    node.setArcHeight(scale * 2 * box.radius());
    node.setFill(colour(box.fill(), theme));
    box.outline().ifPresentOrElse(pen -> stroke(node, pen, theme), () -> node.setStroke(null));
  }

  private void paint(Shape.Label label, Text node, Theme theme) {
    node.setText(label.text());
    node.setFont(
        Fonts.font(
            label.text(), new TextStyle(label.style().face(), scale * label.style().size())));
    node.setFill(colour(label.ink(), theme));
    node.setTranslateX(scale * label.area().x());
    node.setTranslateY(scale * label.baseline());
  }

  private void stroke(javafx.scene.shape.Shape node, Pen pen, Theme theme) {
    node.setStroke(colour(pen.ink(), theme));
    node.setStrokeWidth(scale * pen.width());
    node.setStrokeLineCap(StrokeLineCap.BUTT);
    node.setStrokeLineJoin(StrokeLineJoin.ROUND);
    if (pen.dashed() == node.getStrokeDashArray().isEmpty()) {
      node.getStrokeDashArray()
          .setAll(pen.dashed() ? List.of(scale * Pen.DASH, scale * Pen.DASH) : List.of());
    }
  }

  private List<Double> coordinates(List<Point> points) {
    return points.stream()
        .flatMap(point -> Stream.of(scale * point.x(), scale * point.y()))
        .toList();
  }
}
