package cachescope.system.store;

import static java.util.Objects.requireNonNull;

/** A statement could not run on these rows or with these values. It has had no effect. */
public final class SqlRejection extends RuntimeException {
  private static final long serialVersionUID = 1;

  public SqlRejection(String reason) {
    super(reason, null, false, false);
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
