package cachescope.diagram.path;

import java.util.ArrayList;
import java.util.List;

/**
 * The part of a line of code that takes one row of a card. A long line goes on in the next.
 *
 * @param indent the spaces that stand before a part which continues a line
 */
record CodeRow(int line, int start, int end, int indent) {
  private static final int MOST_ROWS = 3;
  private static final int HANG = 2;
  private static final int FIRST_EAST_ASIAN = 0x2E80;

  /** The last row of a very long line holds all the rest, and will need cutting. */
  static List<CodeRow> wrap(int line, String text, int columns) {
    int hang = Math.min(columns / 2, text.length() - text.stripLeading().length() + HANG);
    List<CodeRow> rows = new ArrayList<>();
    int start = 0;
    do {
      int indent = rows.isEmpty() ? 0 : hang;
      int end =
          rows.size() == MOST_ROWS - 1 ? text.length() : breakAt(text, start, columns - indent);
      rows.add(new CodeRow(line, start, end, indent));
      start = end;
    } while (start < text.length());
    return rows;
  }

  /** How many columns some code takes. A Chinese character takes two. */
  static int columns(String text) {
    return text.codePoints().map(CodeRow::columns).sum();
  }

  private static int columns(int character) {
    return character < FIRST_EAST_ASIAN ? 1 : 2;
  }

  /** After the last space that fits, unless that would leave most of the row empty. */
  private static int breakAt(String text, int start, int columns) {
    int end = start;
    int used = 0;
    while (end < text.length()
        && (end == start || used + columns(text.codePointAt(end)) <= columns)) {
      used += columns(text.codePointAt(end));
      end = text.offsetByCodePoints(end, 1);
    }
    int space = text.lastIndexOf(' ', end - 1);
    return end < text.length() && space > (start + end) / 2 ? space + 1 : end;
  }
}
