package cachescope.sim.replay;

import java.util.List;
import java.util.regex.Pattern;

/** A row of a table that is not blank, and the line of the file on which it starts. */
record Row(int line, List<String> cells) {
  /** Numbers, dates and times, which is what a header seldom holds and data mostly does. */
  private static final Pattern FIGURE =
      Pattern.compile(
          "[-+]?\\.?\\p{Nd}[-+\\p{Nd}\\p{Z}.,:/T]*+([eE][-+]?\\d+|[Z%])?|0[xX]\\p{XDigit}+");

  /** Empty if the row is too short to have it. */
  String cell(int index) {
    return index < cells.size() ? cells.get(index) : "";
  }

  int filled() {
    return (int) cells.stream().filter(cell -> !cell.isEmpty()).count();
  }

  boolean hasFigureAt(int index) {
    return isFigure(cell(index));
  }

  static boolean isFigure(String cell) {
    return FIGURE.matcher(cell).matches();
  }
}
