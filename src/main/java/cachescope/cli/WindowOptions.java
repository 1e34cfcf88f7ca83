package cachescope.cli;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.SystemUtils;

/** The options of the Java that opens the window, in the packaged app and from the jar. */
public final class WindowOptions {
  private static final List<String> EVERYWHERE =
      List.of(
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:+UnlockDiagnosticVMOptions",
          // The optimising compiler would take a third of a launch's processor time.
          "-XX:TieredStopAtLevel=1",
          // The default heap starts at 1/64 of the machine's memory.
          "-XX:+UseSerialGC",
          "-Xms72m",
          "-Xmn32m",
          "-XX:-ShrinkHeapInSteps",
          "-XX:-UsePerfData",
          // The tests verify the classes that the build writes, and no lesson brings any.
          "-XX:-BytecodeVerificationRemote",
          // Moving the class archive to a random address would read and copy all of it.
          "-XX:ArchiveRelocationMode=0");

  /**
   * Here Java ignores threads' priorities unless it is told not to. It then warns that only root
   * may raise one, though these only lower them.
   */
  private static final List<String> LINUX =
      List.of(
          "-XX:ThreadPriorityPolicy=1",
          "-XX:CompilerThreadPriority=5",
          "-XX:VMThreadPriority=0",
          "-XX:-PrintWarnings");

  private WindowOptions() {}

  public static List<String> all() {
    List<String> options = new ArrayList<>(EVERYWHERE);
    if (SystemUtils.IS_OS_LINUX) {
      options.addAll(LINUX);
    }
    return options;
  }
}
