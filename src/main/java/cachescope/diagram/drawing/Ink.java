package cachescope.diagram.drawing;

/**
 * A colour by its role, with its value in each theme. The hues stay apart in every kind of colour
 * blindness.
 */
public enum Ink {
  PAPER(0xffffff, 0x0d1117),
  PANEL(0xf3f5f8, 0x1a212b),
  BORDER(0xcfd6de, 0x3b4451),
  GUIDE(0xa9b3bf, 0x5a6574),
  MUTED(0x57606a, 0xa3adb9),
  TEXT(0x1f2328, 0xe9eef4),
  BLUE(0x0069a8, 0x6cb8ff),
  BLUE_SOFT(0xe1effa, 0x12304d),
  TEAL(0x024953, 0x64e1f0),
  TEAL_SOFT(0xddf3f5, 0x0e353a),
  AMBER(0x935c00, 0xf0b44c),
  AMBER_SOFT(0xfdf0d9, 0x3b2c0e),
  PURPLE(0x943d7c, 0xdf91c5),
  PURPLE_SOFT(0xf8e7f3, 0x3d1f38),
  GREEN(0x006844, 0x79d89f),
  GREEN_SOFT(0xdff5ec, 0x0f3527),
  RED(0xa81c22, 0xff9466),
  RED_SOFT(0xfde7e4, 0x452012);

  private final int light;
  private final int dark;

  Ink(int light, int dark) {
    this.light = light;
    this.dark = dark;
  }

  /** As 0xRRGGBB. */
  public int rgb(Theme theme) {
    return theme == Theme.LIGHT ? light : dark;
  }
}
