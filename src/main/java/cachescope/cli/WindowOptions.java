package cachescope.cli;

import java.util.List;

/**
 * The Java options of the packaged app. They size its memory and time its compiler, which a jar
 * cannot do.
 */
public final class WindowOptions {
  private WindowOptions() {}

  public static List<String> all() {
    return List.of(
        // The default heap starts at 1/64 of the machine's memory.
        "-XX:+UseSerialGC",
        "-Xms72m",
        "-Xmn32m",
        "-XX:-ShrinkHeapInSteps",
        "-XX:-UsePerfData",
        // Twenty times the usual counts. The optimising compiler would otherwise take a core during
        // the launch, for code that never runs again. A search reaches these counts at once.
        "-XX:Tier4InvocationThreshold=100000",
        "-XX:Tier4MinInvocationThreshold=12000",
        "-XX:Tier4CompileThreshold=300000",
        "-XX:Tier4BackEdgeThreshold=800000");
  }
}
