package cachescope.diagram.ring;

import cachescope.diagram.drawing.Point;
import cachescope.diagram.drawing.Rect;
import java.util.ArrayList;
import java.util.List;

/** Hands out room inside an area, first come first served, so that no two labels overlap. */
final class Clearing {
  private final Rect bounds;
  private final List<Rect> taken = new ArrayList<>();

  Clearing(Rect bounds) {
    this.bounds = bounds;
  }

  /** Takes this room if it is free. */
  boolean claim(Rect room) {
    boolean free =
        bounds.contains(new Point(room.x(), room.y()))
            && bounds.contains(new Point(room.right(), room.bottom()))
            && taken.stream().noneMatch(other -> room.overlaps(other));
    if (free) {
      taken.add(room);
    }
    return free;
  }
}
