package cachescope.diagram;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.TextStyle;
import java.util.function.BiConsumer;

/**
 * The frame that lets a picture stand alone: 16 by 9, with a heading.
 *
 * @param corner what stands at the right of the heading, such as a step's number
 */
public record Slide(String title, String subtitle, String corner) {
  public static final double WIDTH = 1440;
  public static final double HEIGHT = 810;
  private static final double HEADING = 44;

  /** {@code picture} is given the area under the heading. */
  public Drawing draw(TextMeasure measure, String description, BiConsumer<Rect, Sketch> picture) {
    Sketch sketch = new Sketch(measure);
    Rect page = new Rect(0, 0, WIDTH, HEIGHT).inset(28, 16);
    drawHeading(page.takeTop(HEADING - 6), sketch);
    picture.accept(page.dropTop(HEADING), sketch);
    return sketch.finish(WIDTH, HEIGHT, description);
  }

  /** Only its heading, in one line. */
  public void drawHeading(Rect heading, Sketch sketch) {
    Sketch own = sketch.part("slide");
    Rect number = own.text("corner", corner, TextStyle.HEADING, Ink.MUTED, heading, Align.RIGHT);
    Rect rest = heading.upTo(number.x() - 24);
    Rect taken = own.text("title", title, TextStyle.TITLE, Ink.TEXT, rest, Align.LEFT);
    own.text(
        "subtitle",
        subtitle,
        TextStyle.CAPTION,
        Ink.MUTED,
        rest.from(taken.right() + 20).moved(0, 1.5),
        Align.LEFT);
  }
}
