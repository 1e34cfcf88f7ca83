package cachescope.sim.history;

import java.util.Optional;

/**
 * What a request sets out to read or write.
 *
 * @param written the new value, or empty for a read
 */
public record Intent(Subject subject, Optional<String> written) {
  public static Intent read(Subject subject) {
    return new Intent(subject, Optional.empty());
  }

  public static Intent write(Subject subject, String value) {
    return new Intent(subject, Optional.of(value));
  }

  public boolean writes() {
    return written.isPresent();
  }
}
