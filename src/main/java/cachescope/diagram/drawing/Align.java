package cachescope.diagram.drawing;

/** Where text sits in the room that it is given. */
public enum Align {
  LEFT(0),
  CENTRE(0.5),
  RIGHT(1);

  private final double share;

  Align(double share) {
    this.share = share;
  }

  Rect place(double width, double height, Rect room) {
    return new Rect(
        room.x() + (room.width() - width) * share, room.centre().y() - height / 2, width, height);
  }
}
