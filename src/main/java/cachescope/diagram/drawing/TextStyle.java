package cachescope.diagram.drawing;

/** A face at a size. The smallest is 21 px in a 1080p export. */
public record TextStyle(Face face, double size) {
  public static final TextStyle SMALL = new TextStyle(Face.SANS, 16);
  public static final TextStyle SMALL_BOLD = new TextStyle(Face.BOLD, 16);
  public static final TextStyle SMALL_CODE = new TextStyle(Face.MONO, 16);
  public static final TextStyle BODY = new TextStyle(Face.SANS, 18);
  public static final TextStyle CODE = new TextStyle(Face.MONO, 18);
  public static final TextStyle HEADING = new TextStyle(Face.BOLD, 19);
  public static final TextStyle CAPTION = new TextStyle(Face.SANS, 21);
  public static final TextStyle TITLE = new TextStyle(Face.BOLD, 25);

  public double lineHeight() {
    return size * 1.25;
  }
}
