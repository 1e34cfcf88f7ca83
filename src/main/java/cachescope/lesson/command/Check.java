package cachescope.lesson.command;

import java.util.Optional;
import java.util.function.Supplier;

/**
 * The outcome of an {@code expect}.
 *
 * @param found what was there instead, as a clause, if it did not hold
 */
public record Check(Optional<String> found) implements Note {
  static Check that(boolean holds, Supplier<String> found) {
    return new Check(holds ? Optional.empty() : Optional.of(found.get()));
  }

  static Check failed(String found) {
    return new Check(Optional.of(found));
  }

  public boolean holds() {
    return found.isEmpty();
  }
}
