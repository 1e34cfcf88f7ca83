package cachescope.diagram.scene;

import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;

/** One view's way to draw a shot. It fills the area that it is given, caption and all. */
@FunctionalInterface
public interface Picture {
  void draw(Shot shot, Rect area, Sketch sketch);
}
