package cachescope.export;

import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Theme;
import cachescope.diagram.drawing.Tween;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** Paints a drawing with Java2D. */
final class Painter {
  private final Graphics2D graphics;
  private final Typefaces typefaces;
  private final Theme theme;

  Painter(Graphics2D graphics, Typefaces typefaces, Theme theme) {
    this.graphics = graphics;
    this.typefaces = typefaces;
    this.theme = theme;
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
  }

  void paint(Drawing drawing) {
    paper(drawing.width(), drawing.height());
    drawing.marks().forEach(mark -> paint(mark.shape()));
  }

  /** Paints a frame of a move. */
  void paint(List<Tween.Pose> poses, double width, double height) {
    paper(width, height);
    for (Tween.Pose pose : poses) {
      graphics.setComposite(AlphaComposite.SrcOver.derive((float) pose.opacity()));
      paint(pose.shape());
    }
  }

  private void paint(Shape shape) {
    if (shape instanceof Shape.Box box) {
      box(box);
    } else if (shape instanceof Shape.Line line) {
      use(line.pen());
      graphics.draw(path(line.shaft()));
      graphics.fill(path(line.head()));
    } else if (shape instanceof Shape.Label label) {
      use(label.ink());
      typefaces
          .layout(label.text(), label.style())
          .draw(graphics, (float) label.area().x(), (float) label.baseline());
    }
  }

  /** Clearing is a plain fill of memory, where a smoothed rectangle is blended pixel by pixel. */
  private void paper(double width, double height) {
    graphics.setBackground(new Color(Ink.PAPER.rgb(theme)));
    graphics.clearRect(-1, -1, (int) width + 3, (int) height + 3);
  }

  private void box(Shape.Box box) {
    Rect area = box.area();
    RoundRectangle2D outline =
        new RoundRectangle2D.Double(
            area.x(), area.y(), area.width(), area.height(), 2 * box.radius(), 2 * box.radius());
    use(box.fill());
    graphics.fill(outline);
    box.outline()
        .ifPresent(
            pen -> {
              use(pen);
              graphics.draw(outline);
            });
  }

  private void use(Ink ink) {
    graphics.setColor(new Color(ink.rgb(theme)));
  }

  private void use(Pen pen) {
    use(pen.ink());
    float[] dashes = pen.dashed() ? new float[] {(float) Pen.DASH} : null;
    graphics.setStroke(
        new BasicStroke(
            (float) pen.width(), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
  }

  private static Path2D path(List<Point> points) {
    Path2D path = new Path2D.Double();
    for (Point point : points) {
      if (path.getCurrentPoint() == null) {
        path.moveTo(point.x(), point.y());
      } else {
        path.lineTo(point.x(), point.y());
      }
    }
    return path;
  }
}
