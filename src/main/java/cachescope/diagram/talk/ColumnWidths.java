package cachescope.diagram.talk;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Shares the width of a page among a table's columns. */
public final class ColumnWidths {
  private ColumnWidths() {}

  /**
   * A column that wants less than an equal share has what it wants, and the others split the rest.
   */
  public static double[] of(double[] wanted, double room) {
    double[] widths = new double[wanted.length];
    List<Integer> narrowestFirst =
        IntStream.range(0, wanted.length)
            .boxed()
            .sorted(Comparator.comparingDouble(column -> wanted[column]))
            .toList();
    double left = room;
    int waiting = wanted.length;
    for (int column : narrowestFirst) {
      widths[column] = Math.min(wanted[column], left / waiting);
      left -= widths[column];
      waiting--;
    }
    return widths;
  }
}
