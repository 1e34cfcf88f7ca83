package cachescope.sim.trace;

/** A variable that a request holds, with its value as people read it. */
public record Held(String name, String value) {
  private static final int LONGEST = 200;

  public Held {
    value =
        value.codePointCount(0, value.length()) <= LONGEST
            ? value
            : value.substring(0, value.offsetByCodePoints(0, LONGEST)) + "…";
  }
}
