package cachescope.diagram.drawing;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A finished picture. Later marks and hotspots lie on top of earlier ones.
 *
 * @param description what it shows, for those who cannot see it
 * @param regions the parts of the picture that have no box around them
 * @param captions where its captions stand
 */
public record Drawing(
    double width,
    double height,
    List<Mark> marks,
    List<Hotspot> hotspots,
    String description,
    List<Rect> regions,
    List<Rect> captions) {
  public static final Drawing BLANK = new Drawing(1, 1, List.of(), List.of(), "");

  /** A box that is smaller than this is a row or a chip, and not a part of the picture. */
  private static final double LEAST_PART = 25_000;

  public Drawing(
      double width, double height, List<Mark> marks, List<Hotspot> hotspots, String description) {
    this(width, height, marks, hotspots, description, List.of(), List.of());
  }

  /** The large parts of the picture, from the top down. */
  public List<Rect> parts() {
    Stream<Rect> panels =
        boxes().stream()
            .filter(area -> area.width() * area.height() >= LEAST_PART)
            .filter(area -> !captions.contains(area) && regionAt(area.centre()).isEmpty());
    return Stream.concat(regions.stream(), panels)
        .distinct()
        .sorted(Comparator.comparingDouble(Rect::y).thenComparingDouble(Rect::x))
        .toList();
  }

  /** With each caption's place left empty. */
  public Drawing withoutCaptions() {
    List<Mark> kept = marks.stream().filter(mark -> !isOfCaption(mark.shape())).toList();
    return new Drawing(width, height, kept, hotspots, description, regions, List.of());
  }

  private boolean isOfCaption(Shape shape) {
    return captions.stream()
        .anyMatch(
            bar ->
                (shape instanceof Shape.Box box && box.area().equals(bar))
                    || (shape instanceof Shape.Label label && bar.contains(label.area().centre())));
  }

  public Optional<Rect> regionAt(Point point) {
    return regions.stream().filter(area -> area.contains(point)).findFirst();
  }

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

  /** What a click does on the card that a typed digit stands for. */
  public Optional<String> commandOf(String digit) {
    return hotspots.stream()
        .filter(spot -> spot.number().stream().anyMatch(it -> String.valueOf(it).equals(digit)))
        .flatMap(spot -> spot.click().stream())
        .findFirst();
  }
}
