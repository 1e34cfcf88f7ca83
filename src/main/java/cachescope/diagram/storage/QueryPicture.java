package cachescope.diagram.storage;

import cachescope.diagram.drawing.Rect;
import cachescope.diagram.drawing.Sketch;
import cachescope.diagram.scene.Picture;
import cachescope.diagram.scene.Shot;

/** To be written. */
public final class QueryPicture implements Picture {
  @Override
  public void draw(Shot shot, Rect area, Sketch sketch) {}
}
