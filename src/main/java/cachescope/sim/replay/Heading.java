package cachescope.sim.replay;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** Tells titles and headers from data, by how they differ from the rows below them. */
final class Heading {
  /** What people call a column of keys, the likeliest first. */
  static final List<String> KEY_NAMES =
      List.of("key", "keys", "cache_key", "obj_id", "object_id", "url", "uri", "path", "键");

  /** What data has in the place of a figure. */
  private static final Set<String> NO_FIGURE =
      Set.of("-", "?", "na", "n/a", "nan", "null", "none", "inf", "infinity", "\\n", "#n/a");

  private static final int MOST_ROWS = 20;

  /** The rows that are taken for data. */
  private final List<Row> body;

  private Heading(List<Row> body) {
    this.body = body;
  }

  /** The rows at the top that do not look like requests. */
  static List<Row> of(List<Row> rows) {
    int count = 0;
    while (count < rows.size() - 1 && opensOddly(rows.subList(count, rows.size()))) {
      count++;
    }
    return rows.subList(0, count);
  }

  private static boolean opensOddly(List<Row> rows) {
    Heading heading = over(rows);
    Row first = rows.get(0);
    List<Row> above = rows.subList(0, rows.size() - heading.body.size() + 1);
    boolean setOff = above.get(above.size() - 1).line() - first.line() >= above.size();
    return heading.namesFigures(first)
        || namesKeys(first, rows.subList(1, rows.size()))
        || heading.isShorter(first)
        || heading.isComment(first)
        || (setOff && heading.isProse(first));
  }

  /** Whether the first of these rows has words where the others have figures, as units do. */
  static boolean opensWithWords(List<Row> rows) {
    return rows.size() > 2
        && rows.get(0).cells().size() > 1
        && over(rows).namesFigures(rows.get(0));
  }

  /** Whether the row at that index is one of the data, though a user took it for a header. */
  static boolean isData(List<Row> rows, int index) {
    Row row = rows.get(index);
    List<Row> others = rows.stream().filter(other -> other.line() != row.line()).toList();
    if (row.cells().stream().anyMatch(Heading::isKeyName)) {
      return false;
    }
    Heading heading = over(rows.subList(index, rows.size()));
    if (heading.namesFigures(row)) {
      return false;
    }
    boolean underItsLike =
        index > 0
            && rows.get(index - 1).line() == row.line() - 1
            && rows.get(index - 1).filled() >= row.filled();
    return underItsLike
        || row.cells().stream().anyMatch(Row::isFigure)
        || others.stream().anyMatch(other -> sharesAValue(row, other));
  }

  /** Logs that were joined end to end repeat their header, which shares nothing by that. */
  private static boolean sharesAValue(Row row, Row other) {
    return (row.cells().size() == 1 || !row.cells().equals(other.cells()))
        && row.cells().size() == other.cells().size()
        && IntStream.range(0, row.cells().size())
            .anyMatch(i -> !row.cell(i).isEmpty() && row.cell(i).equals(other.cell(i)));
  }

  /** Takes the later rows for data, as more titles may follow the first. */
  private static Heading over(List<Row> rows) {
    int start = Math.max(1, Math.min(MOST_ROWS, rows.size() / 2));
    return new Heading(rows.subList(start, rows.size()));
  }

  /** Most columns of figures have none in this row. One figure below says too little. */
  private boolean namesFigures(Row row) {
    int[] columns =
        IntStream.range(0, body.isEmpty() ? 0 : body.get(0).cells().size())
            .filter(i -> body.stream().allMatch(it -> it.hasFigureAt(i)))
            .toArray();
    long named =
        IntStream.of(columns)
            .filter(i -> !row.hasFigureAt(i) && !NO_FIGURE.contains(lower(row.cell(i))))
            .count();
    if (columns.length > 0 && body.get(0).cells().size() == 1) {
      // A list may mix keys such as user:1 with numbers.
      return body.size() > 1 && named > 0 && !row.cell(0).matches("\\S*\\d\\S*");
    }
    return 2 * named > columns.length
        && IntStream.of(columns).anyMatch(i -> !row.cell(i).isEmpty());
  }

  private static boolean namesKeys(Row row, List<Row> below) {
    return IntStream.range(0, row.cells().size())
        .filter(i -> isKeyName(row.cell(i)))
        .anyMatch(
            i ->
                below.stream()
                    .filter(it -> it.cells().size() == 1 || !it.cells().equals(row.cells()))
                    .noneMatch(it -> it.cell(i).equals(row.cell(i))));
  }

  /** The rows below are all alike, and this one has much less in it or fewer places. */
  private boolean isShorter(Row row) {
    int filled = body.get(0).filled();
    return body.size() > 1
        && body.stream().allMatch(it -> it.filled() == filled)
        && row.filled() < filled
        && (2 * row.filled() <= filled || row.cells().size() < filled);
  }

  /** Excel is told the separator by a first line such as "sep=;". */
  private boolean isComment(Row row) {
    return row.cell(0).matches("#(\\s.*)?|sep=.?")
        || (row.cell(0).startsWith("#") && isTableWithoutHashes());
  }

  private boolean isTableWithoutHashes() {
    return body.stream().allMatch(it -> it.cells().size() > 1 && !it.cell(0).startsWith("#"));
  }

  private boolean isProse(Row row) {
    return row.cell(0).contains(" ") && body.stream().noneMatch(it -> it.cell(0).contains(" "));
  }

  private static boolean isKeyName(String cell) {
    return KEY_NAMES.contains(lower(cell));
  }

  private static String lower(String cell) {
    return cell.toLowerCase(Locale.ROOT);
  }
}
