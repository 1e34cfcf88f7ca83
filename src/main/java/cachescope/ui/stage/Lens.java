package cachescope.ui.stage;

import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import javafx.scene.transform.Affine;

/** Magnifies the stage, and puts a spotlight on a part of it. It works in the drawing's units. */
public final class Lens {
  private static final double MOST_ZOOM = 4;
  private static final double HALO = 8;

  private final Affine transform = new Affine();
  private final Affine magnifier = new Affine();
  private final Path shade = new Path();
  private Rect whole = new Rect(0, 0, 1, 1);
  private double fit = 1;
  private double zoom = 1;
  private Point centre = whole.centre();
  private Optional<Rect> spot = Optional.empty();
  private List<Rect> spared = List.of();

  Lens() {
    shade.setFill(Color.color(0, 0, 0, 0.5));
    shade.setStroke(null);
    shade.getStyleClass().add("shade");
  }

  public double zoom() {
    return zoom;
  }

  public Optional<Rect> spot() {
    return spot;
  }

  /** Keeps a point where it is on the screen. */
  public void magnify(double by, Point about) {
    double next = Math.max(1, Math.min(MOST_ZOOM, zoom * by));
    centre = about.towards(centre, zoom / next);
    zoom = next;
    apply();
  }

  /** Towards the spotlight, if there is one. */
  public void magnify(double by) {
    spot.ifPresent(area -> centre = area.centre());
    magnify(by, centre);
  }

  /** Moves the view by these shares of what it takes in. */
  public void pan(double right, double down) {
    centre = centre.plus(right * whole.width() / zoom, down * whole.height() / zoom);
    apply();
  }

  /** Lighting the same part again puts the light out. */
  public void light(Rect part) {
    light(part, List.of());
  }

  /** The same, leaving some other areas out of the shade. */
  public void light(Rect part, List<Rect> alsoLit) {
    spared = alsoLit;
    spot = spot.equals(Optional.of(part)) ? Optional.empty() : Optional.of(part);
    apply();
  }

  public void darken() {
    spot = Optional.empty();
    apply();
  }

  public void reset() {
    zoom = 1;
    darken();
  }

  /** From the pixels of the stage at rest to those of the magnified one. */
  Affine magnifier() {
    return magnifier;
  }

  /** The pixels to a unit of the drawing, at rest. */
  double fit() {
    return fit;
  }

  /** From the units of the drawing to pixels. */
  Affine transform() {
    return transform;
  }

  Node shade() {
    return shade;
  }

  /** For a drawing of this size, which fills the stage when scaled by {@code factor}. */
  void frame(double width, double height, double factor) {
    Rect next = new Rect(0, 0, width, height);
    // At another size, the parts are elsewhere.
    spot = spot.filter(part -> next.equals(whole));
    whole = next;
    fit = factor;
    apply();
  }

  private void apply() {
    double reachX = whole.width() / zoom / 2;
    double reachY = whole.height() / zoom / 2;
    centre =
        new Point(
            Math.max(reachX, Math.min(whole.width() - reachX, centre.x())),
            Math.max(reachY, Math.min(whole.height() - reachY, centre.y())));
    double scale = fit * zoom;
    Point offset = new Point((reachX - centre.x()) * scale, (reachY - centre.y()) * scale);
    set(transform, scale, offset);
    set(magnifier, zoom, offset);
    List<PathElement> dark = spot.map(this::shadeAround).orElse(List.of());
    if (!dark.equals(shade.getElements())) {
      shade.getElements().setAll(dark);
    }
  }

  /** Not all at once: after a change that changes nothing, JavaFX may repaint the whole window. */
  private static void set(Affine affine, double scale, Point offset) {
    affine.setMxx(scale);
    affine.setMyy(scale);
    affine.setTx(offset.x());
    affine.setTy(offset.y());
  }

  private List<PathElement> shadeAround(Rect part) {
    Shape dark =
        Shape.subtract(
            outline(whole, 0), outline(part.inset(-HALO, -HALO), Sketch.RADIUS + HALO / 2));
    for (Rect area : spared) {
      dark = Shape.subtract(dark, outline(area, Sketch.RADIUS));
    }
    return ((Path) dark).getElements();
  }

  private static Shape outline(Rect area, double radius) {
    Rectangle outline = new Rectangle(area.x(), area.y(), area.width(), area.height());
    outline.setArcWidth(2 * radius);
    outline.setArcHeight(2 * radius);
    return outline;
  }
}
