package cachescope.ui.stage;

import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.drawing.Theme;
import cachescope.diagram.drawing.Tween;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.CssMetaData;
import javafx.css.Styleable;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** The node that shows one mark. It is touched only when its pose has changed. */
final class Figure {
  private final Node node;
  private final double scale;
  private Tween.@Nullable Pose shown;
  private boolean shownHollow;

  /** Text that no stylesheet can recolour. */
  private static final class Lettering extends Text {
    @Override
    public List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
      return List.of();
    }
  }

  Figure(Shape shape, double scale) {
    this.scale = scale;
    if (shape instanceof Shape.Box box) {
      node = Plate.suits(box, scale) ? new Plate() : new Rectangle();
    } else if (shape instanceof Shape.Label) {
      node = new Lettering();
    } else {
      node = new Group(new Polyline(), new Polygon());
    }
  }

  Node node() {
    return node;
  }

  boolean suits(Shape shape) {
    return shape instanceof Shape.Box box
        ? Plate.suits(box, scale) ? node instanceof Plate : node instanceof Rectangle
        : shown == null || shown.shape().getClass() == shape.getClass();
  }

  void show(Tween.Pose pose, Theme theme, boolean hollow) {
    if (pose.equals(shown) && hollow == shownHollow) {
      return;
    }
    shown = pose;
    shownHollow = hollow;
    node.setVisible(pose.opacity() > 0);
    Brush brush = new Brush(scale, theme, pose.opacity(), hollow);
    if (pose.shape() instanceof Shape.Box box) {
      if (node instanceof Plate plate) {
        plate.paint(box, brush);
      } else {
        paint(box, (Rectangle) node, brush);
      }
    } else if (pose.shape() instanceof Shape.Label label) {
      paint(label, (Text) node, brush);
    } else if (pose.shape() instanceof Shape.Line line) {
      paint(line, ((Group) node).getChildren(), brush);
    }
  }

  private void paint(Shape.Box box, Rectangle node, Brush brush) {
    node.setX(scale * box.area().x());
    node.setY(scale * box.area().y());
    node.setWidth(scale * box.area().width());
    node.setHeight(scale * box.area().height());
    node.setArcWidth(scale * 2 * box.radius());
    node.setArcHeight(scale * 2 * box.radius());
    node.setFill(brush.fill(box));
    brush.stroke(node, box.outline());
  }

  private void paint(Shape.Label label, Text node, Brush brush) {
    node.setText(label.text());
    Font font =
        Fonts.font(label.text(), new TextStyle(label.style().face(), scale * label.style().size()));
    node.setFont(font);
    // Some Chinese families have no bold face, and JavaFX makes none, so an outline thickens them.
    boolean thin =
        label.style().face() == Face.BOLD
            && Fonts.familyFor(label.text()).isPresent()
            && !font.getStyle().contains("Bold");
    node.setStroke(thin ? brush.colour(label.ink()) : null);
    node.setStrokeWidth(font.getSize() / 30);
    node.setFill(brush.colour(label.ink()));
    node.setTranslateX(scale * label.area().x());
    node.setTranslateY(scale * label.baseline());
  }

  private void paint(Shape.Line line, List<Node> parts, Brush brush) {
    Polyline shaft = (Polyline) parts.get(0);
    shaft.getPoints().setAll(coordinates(line.shaft()));
    brush.stroke(shaft, Optional.of(line.pen()));
    Polygon head = (Polygon) parts.get(1);
    head.getPoints().setAll(coordinates(line.head()));
    head.setFill(brush.colour(line.pen().ink()));
  }

  private List<Double> coordinates(List<Point> points) {
    return points.stream()
        .flatMap(point -> Stream.of(scale * point.x(), scale * point.y()))
        .toList();
  }
}
