package cachescope.export.web;

import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Mark;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * All the drawings of a page. One step changes little, so each shape and each mark is kept once,
 * and a frame only lists the numbers of its marks.
 */
final class Frames {
  private final Numbering<String> ids = new Numbering<>();
  private final Numbering<Shape> shapes = new Numbering<>();
  private final Numbering<List<Number>> marks = new Numbering<>();
  private final Numbering<Frame> frames = new Numbering<>();

  /** A caption, for a narrow screen to set in its own lines. */
  record Caption(String text, Ink fill) {}

  /**
   * One drawing.
   *
   * @param marks each number less the one before, so that like frames repeat and compress well
   * @param bottom where the picture ends and its captions begin
   */
  record Frame(List<Integer> marks, double bottom, List<Caption> captions) {}

  /** A mark is its id, its shape, 1 if it is late, and the two offsets of its entrance. */
  record Data(
      double width,
      double height,
      List<Shape> shapes,
      List<List<Number>> marks,
      List<Frame> frames) {}

  private static final class Numbering<T> {
    private final Map<T, Integer> numbers = new LinkedHashMap<>();

    int of(T item) {
      return numbers.computeIfAbsent(item, absent -> numbers.size());
    }

    List<T> all() {
      return List.copyOf(numbers.keySet());
    }
  }

  /** Returns the number of the drawing's frame. */
  int add(Drawing drawing) {
    List<Integer> steps = new ArrayList<>();
    Map<String, Integer> uses = new HashMap<>();
    int before = 0;
    for (Mark mark : drawing.marks()) {
      int number =
          marks.of(
              List.of(
                  ids.of(uses.merge(mark.id(), 1, Integer::sum) + ":" + mark.id()),
                  shapes.of(brief(mark.shape())),
                  mark.late() ? 1 : 0,
                  mark.entrance().x(),
                  mark.entrance().y()));
      steps.add(number - before);
      before = number;
    }
    double bottom = drawing.captions().stream().mapToDouble(Rect::y).min().orElse(drawing.height());
    return frames.of(new Frame(steps, bottom, captions(drawing)));
  }

  Data data(Rect stage) {
    return new Data(stage.width(), stage.height(), shapes.all(), marks.all(), frames.all());
  }

  /** A label that is shown whole needs no tooltip. */
  private static Shape brief(Shape shape) {
    return shape instanceof Shape.Label it && it.whole().equals(it.text())
        ? new Shape.Label(it.area(), it.text(), it.style(), it.ink(), "")
        : shape;
  }

  private static List<Caption> captions(Drawing drawing) {
    List<Rect> bars = drawing.captions();
    return bars.size() > 1
        ? bars.stream()
            .map(bar -> new Caption(String.join(" ", drawing.textsIn(bar)), fill(drawing, bar)))
            .toList()
        : List.of(
            new Caption(
                drawing.description(), bars.isEmpty() ? Ink.PANEL : fill(drawing, bars.get(0))));
  }

  private static Ink fill(Drawing drawing, Rect bar) {
    return drawing.marks().stream()
        .flatMap(
            mark ->
                mark.shape() instanceof Shape.Box box && box.area().equals(bar)
                    ? Stream.of(box.fill())
                    : Stream.empty())
        .findFirst()
        .orElse(Ink.PANEL);
  }
}
