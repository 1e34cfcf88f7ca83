package cachescope.system.python;

/** A stretch of code to colour, from {@code start} up to but not including {@code end}. */
public record Span(int start, int end, Kind kind) {
  /** What the stretch is. */
  public enum Kind {
    KEYWORD,
    STRING,
    NUMBER,
    COMMENT,
    OPERATION,
    NAME_OF_DEF
  }
}
