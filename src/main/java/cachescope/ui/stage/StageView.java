package cachescope.ui.stage;

import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.Theme;
import cachescope.diagram.drawing.Tween;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.util.Duration;

/**
 * Shows a picture as large as there is room for. The picture is laid out at about the same size
 * whatever the window's, and scaled, so its text grows with the screen.
 */
public final class StageView extends Region {
  /** Something that can be drawn at any size from the storyboard's least up. */
  @FunctionalInterface
  public interface Source {
    Drawing draw(double width, double height, TextMeasure measure);
  }

  private final Group sheet = new Group();
  private final Bundles bundles = new Bundles();
  private final Lens lens = new Lens();
  private final Map<String, Figure> figures = new HashMap<>();
  private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.LIGHT);
  private final DoubleProperty time = new SimpleDoubleProperty(1);
  private final Timeline animation = new Timeline();
  private final Pointer pointer = new Pointer(this);
  private Source source = (width, height, measure) -> Drawing.BLANK;
  private Drawing drawing = Drawing.BLANK;
  private Tween tween = new Tween(drawing, drawing);
  private Set<String> hollows = Set.of();
  private double leastWidth = Storyboard.LEAST_WIDTH;
  private double leastHeight = Storyboard.LEAST_HEIGHT;
  private boolean arranged;
  private Point2D laidOutAt = Point2D.ZERO;

  public StageView() {
    getStyleClass().add("stage");
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    setFocusTraversable(true);
    setMinSize(0, 0);
    setPrefSize(0, 0);
    sheet.setManaged(false);
    sheet.setMouseTransparent(true);
    sheet.getTransforms().add(lens.transform());
    sheet.getChildren().add(lens.shade());
    Group marks = bundles.root();
    marks.setManaged(false);
    marks.setMouseTransparent(true);
    marks.getTransforms().add(lens.magnifier());
    getChildren().addAll(marks, sheet);
    Rectangle clip = new Rectangle();
    clip.widthProperty().bind(widthProperty());
    clip.heightProperty().bind(heightProperty());
    setClip(clip);
    time.addListener((property, old, now) -> advance());
    theme.addListener(
        (property, old, now) -> {
          figures.clear();
          paint();
        });
  }

  public ObjectProperty<Theme> themeProperty() {
    return theme;
  }

  /** What to do with the command of a hotspot that was clicked or chosen from its menu. */
  public void onCommand(Consumer<String> handler) {
    pointer.onCommand(handler);
  }

  /**
   * Offers each click, as the part under it, to a handler that may take it before any hotspot does.
   */
  public void onPick(Predicate<Rect> handler) {
    pointer.onPick(handler);
  }

  /** Moves to a picture over some time, which may be zero. A move under way is cut short. */
  public void show(Source next, Duration over) {
    source = next;
    redraw(over);
  }

  /** The picture that is showing, or being moved to. */
  public Drawing drawing() {
    return drawing;
  }

  public Lens lens() {
    return lens;
  }

  /** The next pictures are laid out at this size or more, and scaled to fit. */
  public void setLeast(double width, double height) {
    leastWidth = width;
    leastHeight = height;
  }

  /**
   * Gives the next pictures this much more than the storyboard's least height.
   *
   * @deprecated use {@link #setLeast}
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester")
  public void setFootroom(double height) {
    setLeast(Storyboard.LEAST_WIDTH, Storyboard.LEAST_HEIGHT + height);
  }

  /** Opens a menu of all that the hotspots offer, for those who use no mouse. */
  public void listCommands() {
    pointer.listCommands();
  }

  public boolean isMoving() {
    return time.get() < 1;
  }

  /** Where a point of the drawing is on the screen. */
  public Point2D toScreen(Point point) {
    return sheet.localToScreen(point.x(), point.y());
  }

  public Point toDrawing(double x, double y) {
    Point2D point = sheet.parentToLocal(x, y);
    return new Point(point.getX(), point.getY());
  }

  @Override
  protected void layoutChildren() {
    if (!laidOutAt.equals(new Point2D(getWidth(), getHeight()))) {
      redraw(Duration.ZERO);
    }
  }

  private void redraw(Duration over) {
    laidOutAt = new Point2D(getWidth(), getHeight());
    double factor = Math.min(getWidth() / leastWidth, getHeight() / leastHeight);
    if (factor <= 0) {
      return;
    }
    if (factor != lens.fit()) {
      figures.clear();
    }
    lens.frame(getWidth() / factor, getHeight() / factor, factor);
    Drawing before = drawing;
    drawing = source.draw(getWidth() / factor, getHeight() / factor, Fonts::width);
    setAccessibleText(drawing.description());
    setAccessibleHelp(
        drawing.labels().stream().map(Shape.Label::whole).collect(Collectors.joining(". ")));
    animation.stop();
    tween = new Tween(before, drawing);
    hollows = Hollows.in(drawing);
    arranged = false;
    if (over.toMillis() > 0) {
      time.set(0);
      animation.getKeyFrames().setAll(new KeyFrame(over, new KeyValue(time, 1)));
      animation.playFromStart();
    } else {
      time.set(1);
      paint();
    }
  }

  /**
   * A move starts on the old picture, so the frame that lays out the new one paints nothing.
   * Between the next frame and the last, only the marks that change are touched.
   */
  private void advance() {
    if (time.get() == 0) {
      return;
    }
    if (!arranged || !isMoving()) {
      paint();
      return;
    }
    for (Tween.Pose pose : tween.changesAt(time.get())) {
      Figure figure = figures.get(pose.id());
      if (figure != null && figure.suits(pose.shape())) {
        figure.show(pose, theme.get(), hollows.contains(pose.id()));
      } else if (pose.opacity() > 0) {
        paint();
        return;
      }
    }
  }

  private void paint() {
    List<Bundles.Item> items = new ArrayList<>();
    Set<String> ids = new HashSet<>();
    for (Tween.Pose pose : tween.at(time.get())) {
      Figure figure =
          figures.compute(
              pose.id(),
              (id, old) ->
                  old != null && old.suits(pose.shape())
                      ? old
                      : new Figure(pose.shape(), lens.fit()));
      figure.show(pose, theme.get(), hollows.contains(pose.id()));
      if (ids.add(pose.id())) {
        items.add(new Bundles.Item(pose.id(), figure.node()));
      }
    }
    figures.keySet().retainAll(ids);
    bundles.arrange(items);
    arranged = true;
  }
}
