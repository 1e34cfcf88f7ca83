package cachescope.system.python;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** What ends a run early: an error that Python too would raise, or a limit that was passed. */
public final class PythonFault extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient @Nullable Site site;
  private final int line;
  private final boolean limit;

  public PythonFault(String message) {
    this(message, null, 0, false);
  }

  private PythonFault(String message, @Nullable Site site, int line, boolean limit) {
    // A search may meet a fault in every schedule, and Java's stack says nothing about it.
    super(message, null, false, false);
    this.site = site;
    this.line = line;
    this.limit = limit;
  }

  /** A fault whose {@link #limit} is true. */
  public static PythonFault pastLimit(String message) {
    return new PythonFault(message, null, 0, true);
  }

  /** This fault with a place, unless it has one. */
  PythonFault placedAt(Site where, int lineInFile) {
    return site == null ? new PythonFault(getMessage(), where, lineInFile, limit) : this;
  }

  public @Nullable Site site() {
    return site;
  }

  /** The line in the file, or 0 if there is no place. */
  public int line() {
    return line;
  }

  /** Whether the code met a limit of this interpreter, where Python itself would go on. */
  public boolean limit() {
    return limit;
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
