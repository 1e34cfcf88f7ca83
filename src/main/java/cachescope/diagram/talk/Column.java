package cachescope.diagram.talk;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.TextStyle;
import cachescope.lesson.exercise.Prediction;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A place for notes, and the sizes of type that it may have. */
@SuppressWarnings("ImmutableEnumChecker") // a record of numbers, and a list that cannot change
enum Column {
  /** Beside a picture. */
  SIDE(new Rect(16, 68, 288, 780), 21, List.of(26.0, 24.0, 22.0, 21.0, 20.0, 19.0, 18.0)),
  /** On a screen of their own. */
  WIDE(new Rect(128, 120, 1280, 700), 24, List.of(40.0, 36.0, 32.0, 28.0, 24.0, 20.0, 18.0));

  private static final double SMALLEST = 18;

  private final Rect area;
  private final double easy;
  private final List<Double> sizes;

  Column(Rect area, double easy, List<Double> sizes) {
    this.easy = easy;
    this.area = area;
    this.sizes = sizes;
  }

  Rect area() {
    return area;
  }

  /** Whether they fit at a size that is easy to read. The smaller ones leave room for a vote. */
  boolean holds(List<Note> notes, TextMeasure measure) {
    return spare(notes, easy, measure, question -> Optional.empty()) >= 0;
  }

  /** Whether they fit at all. */
  boolean barelyHolds(List<Note> notes, TextMeasure measure) {
    return spare(notes, SMALLEST, measure, question -> Optional.empty()) >= 0;
  }

  /** Sets them as large as they fit, this far to the right of its own place. */
  Typesetter set(
      List<Note> notes, double shift, Sketch sketch, Function<Prediction, Optional<String>> votes) {
    Rect room = area.moved(shift, 0);
    for (double size : sizes) {
      double spare = spare(notes, size, sketch.measure(), votes);
      if (spare >= 0) {
        Typesetter out =
            new Typesetter(sketch, room.dropTop(this == WIDE ? spare / 3 : 0), size, votes);
        out.set(notes);
        return out;
      }
    }
    Typesetter out = new Typesetter(sketch, room.dropBottom(24), SMALLEST, votes);
    out.set(notes);
    String rest = tr("… The rest is on the page.");
    sketch.text("rest", rest, TextStyle.SMALL, Ink.MUTED, room.takeBottom(22), Align.LEFT);
    return out;
  }

  private double spare(
      List<Note> notes,
      double size,
      TextMeasure measure,
      Function<Prediction, Optional<String>> votes) {
    return new Typesetter(new Sketch(measure), area, size, votes).set(notes);
  }
}
