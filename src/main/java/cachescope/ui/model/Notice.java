package cachescope.ui.model;

import java.util.Optional;

/** A message across the top of the window, and what can be done about it. */
public record Notice(String text, boolean error, Optional<Offer> offer) {
  /** A button. */
  public record Offer(String label, Runnable action) {}

  public static Notice news(String text) {
    return new Notice(text, false, Optional.empty());
  }

  public static Notice error(String text) {
    return new Notice(text, true, Optional.empty());
  }

  public Notice offering(String label, Runnable action) {
    return new Notice(text, error, Optional.of(new Offer(label, action)));
  }
}
