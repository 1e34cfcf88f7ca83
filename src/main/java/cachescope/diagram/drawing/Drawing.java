package cachescope.diagram.drawing;

import java.util.List;
import java.util.Optional;

/**
 * A finished picture. Later marks and hotspots lie on top of earlier ones.
 *
 * @param description what it shows, for those who cannot see it
 */
public record Drawing(
    double width, double height, List<Mark> marks, List<Hotspot> hotspots, String description) {
  public static final Drawing BLANK = new Drawing(1, 1, List.of(), List.of(), "");

  public List<Shape.Label> labels() {
    return marks.stream()
        .map(Mark::shape)
        .filter(Shape.Label.class::isInstance)
        .map(Shape.Label.class::cast)
        .toList();
  }

  public Optional<Hotspot> hotspotAt(Point point) {
    return hotspots.stream().filter(spot -> spot.area().contains(point)).reduce((a, b) -> b);
  }
}
