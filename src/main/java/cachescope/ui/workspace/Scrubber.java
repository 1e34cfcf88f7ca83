package cachescope.ui.workspace;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Stop;
import cachescope.lesson.Tour;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Place;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/**
 * A line with a dot for each stop, a ring for each page and a cross for each failed expectation.
 */
public final class Scrubber extends Pane {
  /** With less room than this for each, the dots would only be a thicker line. */
  private static final double LEAST_GAP = 12;

  private final Region track = part("track");
  private final Region done = part("done");
  private final Region thumb = part("thumb");
  private final Pane marks = new Pane();
  private Optional<Place> place = Optional.empty();
  private IntConsumer moved = index -> {};
  private boolean marksAreOld;

  public Scrubber() {
    getStyleClass().add("scrubber");
    setAccessibleRole(AccessibleRole.SLIDER);
    setAccessibleText(tr("Step"));
    marks.setManaged(false);
    getChildren().addAll(track, done, marks, thumb);
    setOnMousePressed(this::drag);
    setOnMouseDragged(this::drag);
    widthProperty().addListener((property, old, now) -> marksAreOld = true);
    heightProperty().addListener((property, old, now) -> marksAreOld = true);
  }

  void onMoved(IntConsumer listener) {
    moved = listener;
  }

  void show(Place now) {
    marksAreOld |= place.filter(old -> old.board() == now.board()).isEmpty();
    place = Optional.of(now);
    Controls.mark(thumb, "stale", now.board().staleAt(now.index()));
    requestLayout();
  }

  @Override
  protected void layoutChildren() {
    place.ifPresent(
        now -> {
          double unit = getHeight() / 8;
          track.resizeRelocate(x(0), 3.5 * unit, length(), unit);
          done.resizeRelocate(x(0), 3.5 * unit, x(now.index()) - x(0), unit);
          centre(thumb, now.index(), 4.2 * unit);
          if (marksAreOld) {
            marksAreOld = false;
            mark(now.tour(), unit);
          }
        });
  }

  private void mark(Tour tour, double unit) {
    marks.getChildren().clear();
    List<Stop> stops = tour.stops();
    boolean roomy = length() / stops.size() >= LEAST_GAP;
    double lastRing = -LEAST_GAP;
    for (int index = 0; index < stops.size(); index++) {
      boolean opensPage =
          (index == 0 || stops.get(index - 1).page() != stops.get(index).page())
              && x(index) - lastRing >= LEAST_GAP;
      if (opensPage || roomy) {
        Region dot = part(opensPage ? "page" : "dot");
        centre(dot, index, (opensPage ? 2.8 : 1.8) * unit);
        marks.getChildren().add(dot);
        lastRing = opensPage ? x(index) : lastRing;
      }
    }
    tour.playback().findings().stream()
        .filter(finding -> finding.failure().isPresent())
        .limit(100)
        .forEach(
            finding -> {
              Label cross = new Label("✗");
              cross.getStyleClass().add("failure");
              cross.setManaged(false);
              centre(cross, tour.indexOf(finding.stop()), 4.6 * unit);
              marks.getChildren().add(cross);
            });
  }

  private void drag(MouseEvent event) {
    place.ifPresent(
        now -> moved.accept((int) Math.round((event.getX() - x(0)) / length() * now.lastIndex())));
  }

  private void centre(Region part, int index, double size) {
    part.resizeRelocate(x(index) - size / 2, (getHeight() - size) / 2, size, size);
  }

  private double length() {
    return getWidth() - getHeight();
  }

  private double x(int index) {
    return getHeight() / 2 + length() * index / Math.max(1, place.map(Place::lastIndex).orElse(1));
  }

  private static Region part(String style) {
    Region part = new Region();
    part.getStyleClass().add(style);
    part.setManaged(false);
    return part;
  }
}
