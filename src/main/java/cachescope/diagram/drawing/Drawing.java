package cachescope.diagram.drawing;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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

  public List<Rect> boxes() {
    return marks.stream()
        .map(Mark::shape)
        .flatMap(shape -> shape instanceof Shape.Box box ? Stream.of(box.area()) : Stream.empty())
        .toList();
  }

  /** The smallest box under a point, or else the text there. */
  public Optional<Rect> partAt(Point point) {
    return boxes().stream()
        .filter(area -> area.contains(point))
        .min(Comparator.comparingDouble(area -> area.width() * area.height()))
        .or(
            () ->
                labels().stream()
                    .map(Shape.Label::area)
                    .filter(area -> area.contains(point))
                    .findFirst());
  }

  /** The whole of each text in an area. */
  public List<String> textsIn(Rect area) {
    return labels().stream()
        .filter(label -> area.contains(label.area().centre()))
        .map(Shape.Label::whole)
        .toList();
  }

  public Optional<Hotspot> hotspotAt(Point point) {
    return hotspots.stream().filter(spot -> spot.area().contains(point)).reduce((a, b) -> b);
  }
}
