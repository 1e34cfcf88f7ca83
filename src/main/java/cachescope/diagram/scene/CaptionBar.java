package cachescope.diagram.scene;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.narration.Caption;

/** The sentence under a picture. */
public final class CaptionBar {
  public static final double HEIGHT = 70;

  private CaptionBar() {}

  public static void draw(Caption caption, Rect area, Sketch sketch) {
    Hue hue =
        switch (caption.tone()) {
          case PLAIN -> Hue.GREY;
          case GOOD -> Hue.GREEN;
          case WARNING -> Hue.AMBER;
          case BAD -> Hue.RED;
        };
    Rect room = area.inset(20, 1);
    int lines =
        sketch
            .measure()
            .wrap(caption.text(), TextStyle.CAPTION, room.width(), Integer.MAX_VALUE)
            .size();
    TextStyle style =
        lines * TextStyle.CAPTION.lineHeight() <= room.height() - 8
            ? TextStyle.CAPTION
            : TextStyle.BODY;
    sketch.box("caption", area, hue.soft());
    sketch
        .part(caption.text())
        .paragraph("caption", caption.text(), style, Ink.TEXT, room, Align.LEFT);
  }
}
