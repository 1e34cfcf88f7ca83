package cachescope.sim.replay;

import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Takes the keys from under a CSV's header. A row that could be misread is an error. */
record CsvColumn(String file, CsvHeader header) {
  void read(Reader text, Consumer<String> keys) throws IOException {
    int line = 1;
    try (CSVParser parser = CSVParser.parse(text, header.format())) {
      for (CSVRecord record : parser) {
        List<String> cells = Arrays.asList(record.values());
        for (String cell : cells) {
          TraceFile.requireText(cell, file, line);
        }
        if (record.getRecordNumber() > header.row() && !isBlank(cells) && !repeatsHeader(cells)) {
          keys.accept(key(cells, line));
        }
        line = (int) parser.getCurrentLineNumber() + 1;
      }
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof CSVException) {
        throw InputException.at(
            file,
            line,
            "a quote in this row is not closed where its cell ends. Close it, and double any quote"
                + " inside a cell.");
      }
      throw e;
    }
  }

  private String key(List<String> cells, int line) {
    int columns = header.names().size();
    if (cells.size() > columns && !isBlank(cells.subList(columns, cells.size()))) {
      throw InputException.at(
          file,
          line,
          "this row has "
              + cells.size()
              + " cells and the header "
              + columns
              + ". Put quotes around a value that contains the separator.");
    }
    if (cells.size() <= header.column() || cells.get(header.column()).isEmpty()) {
      throw InputException.at(
          file,
          line,
          "this row has nothing under "
              + Choices.quote(header.names().get(header.column()))
              + ". Fill it in, or delete the row.");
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
