package cachescope.system.model;

import static java.util.Objects.requireNonNull;

import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Something that a user gave cannot be used. The message says why, and what to do. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** A message repeats a stranger's text, which must not give orders to a terminal. */
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t\\n]]");

  private final boolean placed;
  private final int line;
  private final String reason;

  public InputException(String message) {
    this(message, false, 0, message);
  }

  private InputException(String message, boolean placed, int line, String reason) {
    super(CONTROL.matcher(message).replaceAll("\uFFFD"));
    this.placed = placed;
    this.line = line;
    this.reason = CONTROL.matcher(reason).replaceAll("\uFFFD");
  }

  /** A fault at a line of a file. One in the file as a whole is given line 1. */
  public static InputException at(String file, int line, String message) {
    return new InputException(file + ":" + line + ": " + message, true, line, message);
  }

  /** A fault at a line of whichever file it is later placed in. With 0, the line is unknown. */
  public static InputException onLine(int line, String message) {
    return new InputException(message, false, line, message);
  }

  /** Its line, or 0 if it has none yet. */
  public int line() {
    return line;
  }

  /** The message without its place. */
  public String reason() {
    return reason;
  }

  /** This fault with a place, unless it already has a more exact one. */
  public InputException placedAt(String file, int line) {
    return placedAt(file, line, UnaryOperator.identity());
  }

  /** The same, with a message that says more for what is known at that place. */
  public InputException placedAt(String file, int line, UnaryOperator<String> more) {
    if (placed) {
      return this;
    }
    return this.line > 0 ? at(file, this.line, reason) : at(file, line, more.apply(reason));
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
