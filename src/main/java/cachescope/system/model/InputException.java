package cachescope.system.model;

import static java.util.Objects.requireNonNull;

/** Something that a user gave cannot be used. The message says why, and what to do. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final boolean placed;

  public InputException(String message) {
    this(message, false);
  }

  private InputException(String message, boolean placed) {
    super(message);
    this.placed = placed;
  }

  /** A fault at a line of a file. One in the file as a whole is given line 1. */
  public static InputException at(String file, int line, String message) {
    return new InputException(file + ":" + line + ": " + message, true);
  }

  /** This fault with a place, unless it already has a more exact one. */
  public InputException placedAt(String file, int line) {
    return placed ? this : at(file, line, getMessage());
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
