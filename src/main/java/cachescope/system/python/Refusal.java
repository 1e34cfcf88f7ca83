package cachescope.system.python;

import static java.util.Objects.requireNonNull;

/** Code that is not accepted. The message gives the cause and what to write instead. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int line;

  Refusal(String message, int line) {
    super(message);
    this.line = line;
  }

  /** The line in the file, or 0 if the text is not a block of code. */
  public int line() {
    return line;
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
