package cachescope.diagram.path;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Excerpt;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.CheckStory;
import cachescope.diagram.scene.Still;
import cachescope.diagram.scene.Tag;
import cachescope.lesson.Comparison;
import cachescope.sim.search.Criterion;
import cachescope.sim.search.Outcome;
import java.math.BigInteger;
import java.util.Optional;

/** Above one side of a comparison: what it has, how all its schedules do, and how this one did. */
final class ScoreBar {
  static final double HEIGHT = 36;

  private ScoreBar() {}

  /** {@code scored} is false once the run has gone on past the race that was compared. */
  static void draw(
      Comparison.Side side,
      Criterion criterion,
      boolean scored,
      Still still,
      Rect area,
      Sketch sketch) {
    sketch.box("ground", area, Ink.PANEL);
    Rect room = area.inset(10, 3);
    Optional<Comparison.Result> result =
        side.resultAfter(still.trace().stepsAt(still.position())).filter(it -> scored);
    if (result.isPresent()) {
      Tag tag =
          switch (result.get()) {
            case GOOD -> Tag.loud(CheckStory.mark(criterion, false), Hue.GREEN);
            case BAD -> Tag.loud(CheckStory.mark(criterion, true), Hue.RED);
            case UNCHECKED -> Tag.loud("?", Hue.GREY);
          };
      Rect pill =
          sketch
              .late()
              .pill(
                  "result",
                  tag.word(),
                  TextStyle.SMALL_BOLD,
                  tag.hue(),
                  room.moved(6, 0),
                  Align.RIGHT);
      room = room.upTo(pill.x() - 8);
    }
    if (!side.title().isEmpty()) {
      Rect title =
          sketch.text(
              "title",
              side.title(),
              TextStyle.SMALL_BOLD,
              Ink.TEXT,
              room.takeLeft(room.width() / 2),
              Align.LEFT);
      room = room.from(title.right() + 14);
    }
    if (scored && side.counts().isPresent()) {
      Outcome counts = side.counts().get();
      boolean counted = counts.complete() && !counts.checkedNothing();
      String words =
          counted
              ? counts.brief() + " " + criterion.predicate(counts.bad().equals(BigInteger.ONE))
              : counts.brief();
      if (counts.question().faults().most() > 0) {
        words = tr("{0}, with {1}", words, counts.question().faults().phrase());
      }
      sketch.text(
          "counts",
          new Excerpt(words, counts.summary() + " " + counts.bounds()),
          TextStyle.HEADING,
          !counted ? Ink.AMBER : counts.safe() ? Ink.GREEN : Ink.RED,
          room,
          Align.LEFT);
    }
  }
}
