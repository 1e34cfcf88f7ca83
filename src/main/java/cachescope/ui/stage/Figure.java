package cachescope.ui.stage;

import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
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
  private final Kind kind;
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

  /** The cheapest kind of node that can show a shape. */
  private enum Kind {
    PLATE,
    BOX,
    LABEL,
    /** A level or upright line, which software rendering fills much faster than it strokes. */
    RULE,
    LINE,
    ARROW;

    static Kind of(Shape shape, double scale) {
      if (shape instanceof Shape.Box box) {
        return Plate.suits(box, scale) ? PLATE : BOX;
      }
      if (shape instanceof Shape.Line line) {
        return line.arrow() ? ARROW : isRule(line) ? RULE : LINE;
      }
      return LABEL;
    }

    private static boolean isRule(Shape.Line line) {
      Point span = line.points().get(1).minus(line.points().get(0));
      return line.points().size() == 2 && !line.pen().dashed() && span.x() * span.y() == 0;
    }
  }

  Figure(Shape shape, double scale) {
    this.scale = scale;
    kind = Kind.of(shape, scale);
    node =
        switch (kind) {
          case PLATE -> new Plate();
          case BOX, RULE -> new Rectangle();
          case LABEL -> new Lettering();
          case LINE -> new Polyline();
          case ARROW -> new Group(new Polyline(), new Polygon());
        };
  }

  Node node() {
    return node;
  }

  boolean suits(Shape shape) {
    return Kind.of(shape, scale) == kind;
  }

  void show(Tween.Pose pose, Theme theme, boolean hollow) {
    if (pose.equals(shown) && hollow == shownHollow) {
      return;
    }
    shown = pose;
    shownHollow = hollow;
    node.setVisible(pose.opacity() > 0);
    if (!node.isVisible()) {
      return;
    }
    Brush brush = new Brush(scale, theme, pose.opacity(), hollow);
    Shape shape = pose.shape();
    switch (kind) {
      case PLATE -> ((Plate) node).paint((Shape.Box) shape, brush);
      case BOX -> paint((Shape.Box) shape, (Rectangle) node, brush);
      case LABEL -> paint((Shape.Label) shape, (Text) node, brush);
      case RULE -> paint(ruled((Shape.Line) shape), (Rectangle) node, brush);
      case LINE -> paint((Shape.Line) shape, (Polyline) node, brush);
      case ARROW -> paint((Shape.Line) shape, ((Group) node).getChildren(), brush);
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

  private static Shape.Box ruled(Shape.Line line) {
    Point from = line.points().get(0);
    Point to = line.points().get(1);
    double length = from.distance(to);
    double pen = line.pen().width();
    boolean level = from.y() == to.y();
    Rect area = Rect.around(from.towards(to, 0.5), level ? length : pen, level ? pen : length);
    return new Shape.Box(area, 0, line.pen().ink(), Optional.empty());
  }

  private void paint(Shape.Line line, Polyline shaft, Brush brush) {
    shaft.getPoints().setAll(coordinates(line.shaft()));
    brush.stroke(shaft, Optional.of(line.pen()));
  }

  private void paint(Shape.Line line, List<Node> parts, Brush brush) {
    paint(line, (Polyline) parts.get(0), brush);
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
