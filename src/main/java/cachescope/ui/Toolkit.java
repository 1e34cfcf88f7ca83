package cachescope.ui;

import cachescope.system.model.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Starts JavaFX, or says what the machine lacks for it. */
public final class Toolkit {
  /**
   * JavaFX warns here that it was loaded from the class path. A logger that is not held is reset.
   */
  private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

  private static final String WITHOUT =
      " The commands run, check and export need no window: see --help.";

  private static final long MOST_STOP_MILLIS = 2000;

  private static volatile @Nullable Thread windowThread;

  private Toolkit() {}

  public static void start(Runnable onceStarted) {
    Natives.lacking()
        .ifPresent(
            advice -> {
              throw new InputException(advice + WITHOUT);
            });
    // Exports are painted by Java2D, which must not start a second toolkit.
    System.setProperty("java.awt.headless", "true");
    // The cache of controls' backgrounds takes 8 MB, and in software is slower than painting them.
    System.setProperty("prism.disableRegionCaching", "true");
    // The most that it takes. With the usual six, a few far-flung changes repaint all between them.
    System.setProperty("prism.dirtyregioncount", "15");
    if (lacksGraphicsCard()) {
      // JavaFX would come to the same, after loading 50 MB of OpenGL that then stays.
      System.getProperties().putIfAbsent("prism.order", "sw");
    }
    JAVAFX_LOG.setLevel(Level.SEVERE);
    try {
      Platform.startup(
          () -> {
            windowThread = Thread.currentThread();
            onceStarted.run();
          });
    } catch (RuntimeException | LinkageError e) {
      throw new InputException(explain(e) + WITHOUT);
    }
  }

  /**
   * Returns once JavaFX has stopped painting. On Windows, a Java that exits in the middle of a
   * frame can crash, as the font library is let go under the painter.
   */
  static void stop() throws InterruptedException {
    Platform.exit();
    Thread thread = windowThread;
    if (thread != null) {
      thread.join(MOST_STOP_MILLIS);
    }
  }

  /** Linux reaches one through the kernel's own drivers, NVIDIA's, or those of WSL. */
  private static boolean lacksGraphicsCard() {
    return System.getProperty("os.name").equals("Linux")
        && Stream.of("/dev/dri", "/dev/nvidiactl", "/dev/dxg")
            .map(Path::of)
            .allMatch(Files::notExists);
  }

  private static String explain(Throwable failure) {
    String said = ExceptionUtils.getRootCauseMessage(failure);
    String lower = said.toLowerCase(Locale.ROOT);
    if (lower.contains("display")) {
      return "There is no display to open the window on. Run it from a desktop, connect with \"ssh"
          + " -X\", or put \"xvfb-run\" before the command.";
    }
    if (lower.contains("gtk")) {
      return "The window needs GTK 3, which is not installed. On Debian or Ubuntu, run \"sudo apt"
          + " install libgtk-3-0\".";
    }
    return "The window cannot open (" + said + "). On Linux, install libgtk-3-0 and libxtst6.";
  }
}
