package cachescope.sim.replay;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Takes the keys from one column of a table. A row that could be misread is an error. */
final class KeyColumn {
  private static final Set<String> TOTAL_LABELS =
      Set.of("total", "totals", "total:", "grand total", "sum", "合计", "总计");

  private final Separator separator;
  private final int index;
  private final List<String> names;
  private final int headerLine;
  private int lastRow;
  private int firstTotal = -1;

  /**
   * Reads the column of that index, from 0.
   *
   * @param names the header's, or none
   * @param headerLine the rows up to this line are no requests
   */
  KeyColumn(Separator separator, int index, List<String> names, int headerLine) {
    this.separator = separator;
    this.index = index;
    this.names = names;
    this.headerLine = headerLine;
  }

  void read(TraceText text, KeySink keys) {
    separator.read(
        text,
        row -> {
          if (row.line() > headerLine && !repeatsHeader(row)) {
            keys.add(key(row, text));
            lastRow = row.line();
            if (firstTotal < 0 && readsAsTotal(row)) {
              firstTotal = lastRow;
            }
          }
        });
    // A label that the rows above have too is only a value.
    if (firstTotal == lastRow) {
      throw text.fault(
          lastRow,
          tr(
              "this last row looks like a total, and would count as a request. Delete it, or change"
                  + " its first cell if it is one."));
    }
  }

  private static boolean readsAsTotal(Row row) {
    return row.cells().size() > 1 && TOTAL_LABELS.contains(row.cell(0).toLowerCase(Locale.ROOT));
  }

  private String key(Row row, TraceText text) {
    List<String> cells = row.cells();
    if (!names.isEmpty()
        && cells.size() > names.size()
        && !cells.stream().skip(names.size()).allMatch(String::isEmpty)) {
      throw text.fault(
          row.line(),
          tr(
              "this row has {0} cells and the header {1}. Put quotes around a value that contains"
                  + " the separator.",
              cells.size(), names.size()));
    }
    if (row.cell(index).isEmpty()) {
      throw text.fault(row.line(), whyEmpty(row));
    }
    return row.cell(index);
  }

  private String whyEmpty(Row row) {
    if (index < names.size() && !names.get(index).isEmpty()) {
      return tr(
          "this row has nothing under {0}. Fill it in, or delete the row.",
          Choices.quote(names.get(index)));
    }
    return index < row.cells().size()
        ? tr("field {0} of this row is empty. Fill it in, or delete the row.", index + 1)
        : tr(
            "this row has no field {0}: counted between {1}, it has {2}. Choose another field, or"
                + " mend the row.",
            index + 1, separator.title(), row.cells().size());
  }

  /** Logs that were joined end to end have a header each. In one column, it could be a key. */
  private boolean repeatsHeader(Row row) {
    return names.size() > 1 && row.cells().equals(names);
  }
}
