package cachescope.sim.replay;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Takes the keys from under a CSV's header. A row that could be misread is an error. */
record CsvColumn(String file, CsvHeader header) {
  private static final Set<String> TOTAL_LABELS =
      Set.of("total", "totals", "total:", "grand total", "sum", "合计", "总计");

  void read(Reader text, Consumer<String> keys) throws IOException {
    int line = 1;
    int lastRow = 0;
    int firstTotal = -1;
    try (CSVParser parser = CSVParser.parse(text, header.format())) {
      for (CSVRecord record : parser) {
        List<String> cells = CsvHeader.cells(record);
        for (String cell : cells) {
          TraceFile.requireText(cell, file, line);
        }
        if (record.getRecordNumber() > header.row() && isRequest(cells)) {
          keys.accept(key(cells, line));
          lastRow = line;
          if (firstTotal < 0 && readsAsTotal(cells)) {
            firstTotal = line;
          }
        }
        line = (int) parser.getCurrentLineNumber() + 1;
      }
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof CSVException) {
        throw InputException.at(
            file,
            line,
            tr(
                "a quote in this row is not closed where its cell ends. Close it, and double any"
                    + " quote inside a cell."));
      }
      throw e;
    }
    // A label that the rows above have too is only a value.
    if (firstTotal == lastRow) {
      throw InputException.at(
          file,
          lastRow,
          tr(
              "this last row looks like a total, and would count as a request. Delete it, or change"
                  + " its first cell if it is one."));
    }
  }

  private boolean isRequest(List<String> cells) {
    boolean fence = cells.size() == 1 && TraceFile.isFence(cells.get(0));
    return !fence && !isBlank(cells) && !repeatsHeader(cells);
  }

  private static boolean readsAsTotal(List<String> cells) {
    return cells.size() > 1 && TOTAL_LABELS.contains(cells.get(0).toLowerCase(Locale.ROOT));
  }

  private String key(List<String> cells, int line) {
    int columns = header.names().size();
    if (cells.size() > columns && !isBlank(cells.subList(columns, cells.size()))) {
      throw InputException.at(
          file,
          line,
          tr(
              "this row has {0} cells and the header {1}. Put quotes around a value that contains"
                  + " the separator.",
              cells.size(), columns));
    }
    if (cells.size() <= header.column() || cells.get(header.column()).isEmpty()) {
      throw InputException.at(
          file,
          line,
          tr(
              "this row has nothing under {0}. Fill it in, or delete the row.",
              Choices.quote(header.names().get(header.column()))));
    }
    return cells.get(header.column());
  }

  /** Logs that were joined end to end have a header each. In one column, it could be a key. */
  private boolean repeatsHeader(List<String> cells) {
    return cells.size() > 1 && cells.equals(header.names());
  }

  private static boolean isBlank(List<String> cells) {
    return cells.stream().allMatch(String::isEmpty);
  }
}
