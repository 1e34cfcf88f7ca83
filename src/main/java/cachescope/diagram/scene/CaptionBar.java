package cachescope.diagram.scene;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Caption;
import java.util.List;
import java.util.stream.Stream;

/** The sentence under a picture. */
public final class CaptionBar {
  public static final double HEIGHT = 70;

  private static final TextStyle LARGE = new TextStyle(Face.SANS, 32);
  private static final TextStyle MEDIUM = new TextStyle(Face.SANS, 26);

  /** Shares of the bar's width. */
  private static final double LEAST_LAST_LINE = 0.25;

  private static final double NARROWING = 0.04;

  private CaptionBar() {}

  public static void draw(Caption caption, Rect area, Sketch sketch) {
    Hue hue =
        switch (caption.tone()) {
          case PLAIN -> Hue.GREY;
          case GOOD -> Hue.GREEN;
          case WARNING -> Hue.AMBER;
          case BAD -> Hue.RED;
        };
    Rect bar = area.dropBottom(-sketch.footroom());
    Rect room = bar.inset(20, 1);
    TextStyle style =
        Stream.of(LARGE, MEDIUM, TextStyle.CAPTION)
            .filter(it -> it.equals(TextStyle.CAPTION) || sketch.footroom() > 0)
            .filter(
                it ->
                    sketch
                                .measure()
                                .wrap(caption.text(), it, room.width(), Integer.MAX_VALUE)
                                .size()
                            * it.lineHeight()
                        <= room.height() - 8)
            .findFirst()
            .orElse(TextStyle.BODY);
    sketch.caption(bar);
    sketch.box("caption", bar, hue.soft());
    sketch
        .part(caption.text())
        .paragraph(
            "caption",
            caption.text(),
            style,
            Ink.TEXT,
            room.takeLeft(evenWidth(caption.text(), style, room.width(), sketch.measure())),
            Align.LEFT);
  }

  /** The widest measure that takes no more lines, and leaves more than a word or so to the last. */
  private static double evenWidth(String text, TextStyle style, double most, TextMeasure measure) {
    List<String> lines = measure.wrap(text, style, most, Integer.MAX_VALUE);
    double width = most;
    while (lines.size() > 1
        && measure.width(lines.get(lines.size() - 1), style) < most * LEAST_LAST_LINE) {
      double narrower = width - most * NARROWING;
      List<String> next = measure.wrap(text, style, narrower, Integer.MAX_VALUE);
      if (next.size() != lines.size()
          || next.stream().anyMatch(line -> measure.width(line, style) > narrower)) {
        break;
      }
      width = narrower;
      lines = next;
    }
    return width;
  }
}
