package cachescope.ui.stage;

import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.Theme;
import java.util.List;
import java.util.Optional;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import org.jspecify.annotations.Nullable;

/**
 * Turns a drawing's units and inks into pixels and colours. Nodes are sized in pixels, as software
 * rendering reuses its glyphs only for text that no transform scales. They fade by their colours,
 * as a node's own opacity would send it through an image of its own.
 *
 * @param hollow whether the mark is one of the {@link Hollows}
 */
record Brush(double scale, Theme theme, double opacity, boolean hollow) {
  /**
   * Null for none. A paper fill that is fading hides nothing for long, and is the dearest to paint.
   */
  @Nullable Color fill(Shape.Box box) {
    return box.fill() == Ink.PAPER && (hollow || opacity < 1) ? null : colour(box.fill());
  }

  Color colour(Ink ink) {
    int rgb = ink.rgb(theme);
    return Color.rgb(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff, opacity);
  }

  Rect pixels(Rect area) {
    return new Rect(
        scale * area.x(), scale * area.y(), scale * area.width(), scale * area.height());
  }

  void stroke(javafx.scene.shape.Shape node, Optional<Pen> outline) {
    if (outline.isEmpty()) {
      node.setStroke(null);
      return;
    }
    Pen pen = outline.get();
    node.setStroke(colour(pen.ink()));
    node.setStrokeWidth(scale * pen.width());
    node.setStrokeLineCap(StrokeLineCap.BUTT);
    node.setStrokeLineJoin(StrokeLineJoin.ROUND);
    if (pen.dashed() == node.getStrokeDashArray().isEmpty()) {
      node.getStrokeDashArray()
          .setAll(pen.dashed() ? List.of(scale * Pen.DASH, scale * Pen.DASH) : List.of());
    }
  }
}
