package cachescope.cli;

import java.util.List;

/** The Java options of the packaged app. They only size its memory, which a jar cannot do. */
public final class WindowOptions {
  private WindowOptions() {}

  public static List<String> all() {
    // The default heap starts at 1/64 of the machine's memory.
    return List.of(
        "-XX:+UseSerialGC", "-Xms72m", "-Xmn32m", "-XX:-ShrinkHeapInSteps", "-XX:-UsePerfData");
  }
}
