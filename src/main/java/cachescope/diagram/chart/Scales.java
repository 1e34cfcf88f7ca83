package cachescope.diagram.chart;

import java.util.stream.DoubleStream;

/** The ends of a chart's axes. */
public final class Scales {
  private Scales() {}

  /** A round number that is at least this, and whose half is whole. */
  public static double ceiling(double value) {
    double unit = Math.pow(10, Math.floor(Math.log10(Math.max(10, value))));
    return DoubleStream.of(1, 2, 3, 4, 5, 6, 8, 10)
        .map(it -> it * unit)
        .filter(it -> it >= value)
        .findFirst()
        .orElseThrow();
  }
}
