package cachescope.ui;

import cachescope.ui.model.Showing;
import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import javax.management.JMException;
import javax.management.ObjectName;
import org.apache.commons.lang3.SystemUtils;

/**
 * Gives memory back to the system while the user reads. Java shrinks its heap only in a whole
 * collection, and does not start one while there is room.
 */
final class Heap implements Consumer<Showing> {
  private static final long GROWTH_BYTES = 8L << 20;

  /** Collecting more than this is a pause that shows, so it is done once for each lesson. */
  private static final long QUICK_BYTES = 128L << 20;

  private final PauseTransition reading = new PauseTransition(Duration.seconds(2));
  private String title = "";
  private volatile long settledBytes;

  Heap() {
    reading.setOnFinished(event -> new Thread(this::shrink, "heap").start());
  }

  @Override
  public void accept(Showing now) {
    if (!now.title().equals(title)) {
      title = now.title();
      settledBytes = 0;
    }
    reading.playFromStart();
  }

  private void shrink() {
    Runtime runtime = Runtime.getRuntime();
    if (settledBytes > QUICK_BYTES || runtime.totalMemory() < settledBytes + GROWTH_BYTES) {
      return;
    }
    // By default 70% of it stays free, and a jar cannot choose its own options.
    HotSpotDiagnosticMXBean options =
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    options.setVMOption("MinHeapFreeRatio", "5");
    options.setVMOption("MaxHeapFreeRatio", "15");
    System.gc();
    // A heap that stayed this tight would be collected again and again under real work.
    options.setVMOption("MaxHeapFreeRatio", "70");
    options.setVMOption("MinHeapFreeRatio", "40");
    settledBytes = runtime.totalMemory();
    if (SystemUtils.IS_OS_LINUX) {
      trimNativeHeap();
    }
  }

  /** glibc keeps what the compilers and the font libraries have freed, until it is asked. */
  private static void trimNativeHeap() {
    try {
      ManagementFactory.getPlatformMBeanServer()
          .invoke(
              new ObjectName("com.sun.management:type=DiagnosticCommand"),
              "systemTrimNativeHeap",
              null,
              null);
    } catch (JMException e) {
      // The first releases of Java 17 lack the command, and only keep more memory.
    }
  }
}
