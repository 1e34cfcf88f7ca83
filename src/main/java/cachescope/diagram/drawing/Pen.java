package cachescope.diagram.drawing;

/** How a line or an outline is drawn. */
public record Pen(Ink ink, double width, boolean dashed) {
  public static final Pen BORDER = solid(Ink.BORDER, 1.5);
  public static final Pen GUIDE = dashed(Ink.GUIDE, 1.5);

  /** The length of a dash, and of the gap after it. */
  public static final double DASH = 6;

  public static Pen solid(Ink ink, double width) {
    return new Pen(ink, width, false);
  }

  public static Pen dashed(Ink ink, double width) {
    return new Pen(ink, width, true);
  }
}
