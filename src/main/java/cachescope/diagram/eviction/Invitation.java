package cachescope.diagram.eviction;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Align;
import cachescope.diagram.drawing.Hotspot;
import cachescope.diagram.drawing.Hue;
import cachescope.diagram.drawing.Ink;
import cachescope.diagram.drawing.Pen;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.drawing.TextStyle;
import cachescope.diagram.scene.Shot;
import java.util.List;

/** What a view says when it has nothing to show: why, and a command that would fill it. */
final class Invitation {
  private Invitation() {}

  static void draw(String why, String command, Shot shot, Rect area, Sketch sketch) {
    Sketch own = sketch.part("invitation");
    own.box("frame", area, Ink.PAPER, Pen.GUIDE);
    Rect line = Rect.around(area.centre(), area.width() - 40, 40);
    own.text("why", why, TextStyle.TITLE, Ink.TEXT, line.moved(0, -52), Align.CENTRE);
    String how =
        shot.live() ? tr("Click this command, or type one like it:") : tr("Try this command:");
    own.text("how", how, TextStyle.BODY, Ink.MUTED, line, Align.CENTRE);
    Rect button =
        own.chip("command", command, TextStyle.CODE, Hue.BLUE, line.moved(0, 44), Align.CENTRE);
    own.hotspot(Hotspot.click(button, command, List.of()));
  }
}
