package cachescope.ui;

import cachescope.ui.model.Shelf;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The covers of the shipped lessons, read while the rest of the window is being made. */
final class Covers {
  private Optional<CompletableFuture<List<Shelf>>> reading = Optional.empty();

  void start() {
    reading = Optional.of(CompletableFuture.supplyAsync(Covers::read));
  }

  /**
   * It waits for them, as a library that came a frame before its lessons would be painted twice.
   */
  List<Shelf> get() {
    return reading.map(CompletableFuture::join).orElseGet(Covers::read);
  }

  private static List<Shelf> read() {
    return Shelf.course(entry -> false);
  }
}
