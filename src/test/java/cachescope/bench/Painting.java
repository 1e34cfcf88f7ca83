package cachescope.bench;

import com.sun.javafx.perf.PerformanceTracker;
import javafx.scene.Scene;

/** Knows when a scene's last frame was painted. JavaFX has no public way to tell. */
final class Painting {
  private volatile long endedNanos;

  Painting(Scene scene) {
    PerformanceTracker.getSceneTracker(scene)
        .setOnRenderedFrameTask(() -> endedNanos = System.nanoTime());
  }

  /** It is zero if nothing has been painted since. */
  double millisSince(long nanos) {
    return Math.max(0, endedNanos - nanos) / 1e6;
  }
}
