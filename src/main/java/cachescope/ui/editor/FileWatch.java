package cachescope.ui.editor;

import cachescope.ui.model.Worker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.util.Duration;

/**
 * Tells when a file may have changed. It polls the path, so it also sees a save by rename and one
 * on a network drive, and waits until two looks agree, so it passes over a file that is half
 * written.
 */
final class FileWatch {
  private static final Worker LOOKS = Worker.named("file watch", Platform::runLater);

  private final Timeline clock = new Timeline(new KeyFrame(Duration.millis(250), event -> look()));
  private final Runnable changed;
  private Optional<Path> file = Optional.empty();
  private String seen = "";
  private String told = "";
  private boolean looking;

  FileWatch(Runnable changed) {
    this.changed = changed;
    clock.setCycleCount(Animation.INDEFINITE);
  }

  /** A file that is newly followed is reported once, as it may have changed since it was read. */
  void follow(Optional<Path> wanted) {
    if (!wanted.equals(file)) {
      file = wanted;
      seen = "";
      told = "";
      wanted.ifPresentOrElse(path -> clock.play(), clock::stop);
    }
  }

  private void look() {
    if (!looking && file.isPresent()) {
      Path path = file.get();
      looking = true;
      LOOKS.submit(() -> stamp(path), stamp -> saw(path, stamp), message -> looking = false);
    }
  }

  private void saw(Path path, String stamp) {
    looking = false;
    if (file.equals(Optional.of(path))) {
      boolean settled = stamp.equals(seen);
      seen = stamp;
      if (settled && !stamp.equals(told)) {
        told = stamp;
        changed.run();
      }
    }
  }

  private static String stamp(Path path) {
    try {
      BasicFileAttributes now = Files.readAttributes(path, BasicFileAttributes.class);
      return now.lastModifiedTime() + " " + now.size() + " " + now.fileKey();
    } catch (IOException e) {
      return "missing";
    }
  }
}
