package cachescope.sim.replay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What the first rows of a file look like, split by the separator that suits them best. */
record Layout(Separator separator, List<Row> rows) {
  private static final Pattern CSV_NAME = Pattern.compile("(?is).*\\.[ct]sv(\\.gz|\\.zst)?");
  private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"]++|\"\")*+\"");

  /** A title and a line of so many fields are a list under its title, and not two keys. */
  private static final int LEAST_TITLED_LIST = 4;

  /** What a file is taken for. */
  enum Kind {
    KEY_A_LINE,
    TABLE,
    /** Keys in one line, or in brackets. */
    LIST
  }

  /** A delimiter if the rows have one, and otherwise bars or spaces. */
  static Layout ofFields(TraceText text) {
    String head = text.head();
    Layout spaced = by(Separator.SPACES, text);
    if (isQuotedColumn(text)) {
      return by(Separator.COMMA, text);
    }
    return Separator.DELIMITERS.stream()
        .filter(separator -> separator.occursIn(head))
        .map(separator -> by(separator, text))
        .filter(it -> 2 * it.split() > it.rows.size() || it.split() > spaced.split())
        .min(
            Comparator.comparing((Layout it) -> !it.isRegular())
                .thenComparingLong(Layout::leftovers)
                .thenComparingInt(it -> -it.width()))
        .or(() -> Optional.of(by(Separator.BAR, text)).filter(barred -> barred.beats(spaced)))
        .orElse(spaced);
  }

  /** Bars part fields if they stand alone, or if most rows have several and no spaces. */
  private boolean beats(Layout spaced) {
    long alone = spaced.rows.stream().filter(row -> row.cells().contains("|")).count();
    return 2 * alone > rows.size() || (width() > 2 && spaced.width() == 1);
  }

  /** Each line as one key. A spreadsheet's quotes are no part of it. */
  static Layout ofLines(TraceText text) {
    return by(isQuotedColumn(text) ? Separator.COMMA : Separator.NONE, text);
  }

  static Layout by(Separator separator, TraceText text) {
    return new Layout(separator, separator.firstRows(text));
  }

  /** A spreadsheet quotes the keys that need it. In any other file, all must be quoted. */
  private static boolean isQuotedColumn(TraceText text) {
    List<Row> lines = Separator.NONE.firstRows(text);
    long quoted = lines.stream().filter(row -> QUOTED.matcher(row.cell(0)).matches()).count();
    if (quoted == 0 || (quoted < lines.size() && !isNamedCsv(text))) {
      return false;
    }
    Layout csv = by(Separator.COMMA, text);
    long filled = lines.stream().filter(row -> !row.cell(0).equals("\"\"")).count();
    return csv.rows.size() == filled && csv.split() == 0;
  }

  static boolean isNamedCsv(TraceText text) {
    return CSV_NAME.matcher(text.name()).matches();
  }

  Kind kind() {
    if (rows.isEmpty()) {
      return Kind.KEY_A_LINE;
    }
    Row last = rows.get(rows.size() - 1);
    if (opensWithBracket() || (rows.size() == 1 && isList(last))) {
      return Kind.LIST;
    }
    if (isTable()) {
      return Kind.TABLE;
    }
    return rows.size() == 2 && last.filled() >= LEAST_TITLED_LIST ? Kind.LIST : Kind.KEY_A_LINE;
  }

  private boolean isList(Row only) {
    return only.cells().size() > 1
        || (separator == Separator.SPACES && PastedList.hasSeparator(only.cell(0)));
  }

  /** As JSON has it, with a bracket on a line of its own. */
  boolean opensWithBracket() {
    return !rows.isEmpty() && rows.get(0).cells().equals(List.of("["));
  }

  /**
   * Most rows have several fields. Those that do not may be titles or notes at either end, but if
   * they are scattered about, this is a list in which some keys hold a space or a comma.
   */
  private boolean isTable() {
    List<Boolean> split = rows.stream().map(row -> row.cells().size() > 1).toList();
    int span = split.lastIndexOf(true) - split.indexOf(true) + 1;
    return 2 * split() > rows.size() && 10 * split() >= 9L * span;
  }

  /** How many fields a typical row has. */
  int width() {
    List<Integer> widths = new ArrayList<>(rows.stream().map(row -> row.cells().size()).toList());
    widths.sort(null);
    return widths.isEmpty() ? 0 : widths.get(widths.size() / 2);
  }

  /** The last line that was skipped, if it has a name for each of several fields. */
  Optional<Row> skippedHeader(TraceText text) {
    return text.skipped().stream()
        .filter(line -> !line.isBlank())
        .reduce((earlier, later) -> later)
        .flatMap(line -> separator.firstRows(text.excerpt(line)).stream().findFirst())
        .filter(row -> width() > 1 && row.cells().size() == width());
  }

  private long split() {
    return rows.stream().filter(row -> row.cells().size() > 1).count();
  }

  /** Whether the rows are of one width, in the half that is clear of titles. */
  private boolean isRegular() {
    return rows.stream().skip(rows.size() / 2).allMatch(row -> row.cells().size() == width());
  }

  /** The cells that another delimiter would split. A decimal comma does not count. */
  private long leftovers() {
    return rows.stream()
        .flatMap(row -> row.cells().stream())
        .filter(cell -> Separator.DELIMITERS.stream().anyMatch(other -> other.occursIn(cell)))
        .filter(cell -> !Row.isFigure(cell))
        .count();
  }
}
