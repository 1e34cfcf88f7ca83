package cachescope.diagram.drawing;

/** A strong ink for text and lines, and a soft one that it can be read on. */
public enum Hue {
  GREY(Ink.MUTED, Ink.PANEL),
  BLUE(Ink.BLUE, Ink.BLUE_SOFT),
  TEAL(Ink.TEAL, Ink.TEAL_SOFT),
  AMBER(Ink.AMBER, Ink.AMBER_SOFT),
  PURPLE(Ink.PURPLE, Ink.PURPLE_SOFT),
  GREEN(Ink.GREEN, Ink.GREEN_SOFT),
  RED(Ink.RED, Ink.RED_SOFT);

  private final Ink strong;
  private final Ink soft;

  Hue(Ink strong, Ink soft) {
    this.strong = strong;
    this.soft = soft;
  }

  public Ink strong() {
    return strong;
  }

  public Ink soft() {
    return soft;
  }
}
