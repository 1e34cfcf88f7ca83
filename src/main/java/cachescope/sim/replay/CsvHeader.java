package cachescope.sim.replay;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * The row that names a CSV's columns. Spreadsheets separate cells by locale, and people put titles
 * above tables, so it is found by looking for the wanted name with each separator.
 *
 * @param row its number among the records, from 1
 * @param column the index of the wanted column
 */
record CsvHeader(CSVFormat format, long row, List<String> names, int column) {
  private static final int ROWS_SEARCHED = 100;
  private static final int MOST_LISTED = 40;
  private static final List<CSVFormat> FORMATS =
      Stream.of(',', ';', '\t')
          .map(
              separator ->
                  CSVFormat.RFC4180
                      .builder()
                      .setDelimiter(separator)
                      .setIgnoreSurroundingSpaces(true)
                      .setTrim(true)
                      .get())
          .toList();

  private record Row(CSVFormat format, long number, List<String> cells) {
    long filled() {
      return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }
  }

  /** Of the rows with that name the fullest wins, since a title may mention it too. */
  static CsvHeader find(String file, String head, String column) {
    String wanted = column.strip();
    Row header =
        FORMATS.stream()
            .flatMap(format -> rows(head, format).stream())
            .filter(row -> row.cells().stream().anyMatch(wanted::equalsIgnoreCase))
            .max(Comparator.comparingLong(Row::filled))
            .orElseThrow(() -> missing(file, head, wanted));
    List<String> names = header.cells();
    int[] matches =
        indexesOf(names, names.contains(wanted) ? wanted::equals : wanted::equalsIgnoreCase);
    if (matches.length > 1) {
      throw InputException.at(
          file,
          (int) header.number(),
          tr(
              "{0} columns are named {1}. Rename all but one.",
              matches.length, Choices.quote(wanted)));
    }
    return new CsvHeader(header.format(), header.number(), names, matches[0]);
  }

  static List<String> likelyNames(String head) {
    return likely(head).stream()
        .flatMap(row -> row.cells().stream())
        .filter(name -> !name.isEmpty())
        .toList();
  }

  static List<String> cells(CSVRecord record) {
    String[] cells = record.values().clone();
    Arrays.setAll(cells, i -> TraceFile.strip(cells[i]));
    return Arrays.asList(cells);
  }

  static String listed(List<String> names) {
    return Stream.concat(
            names.stream().limit(MOST_LISTED).map(Choices::quote),
            Stream.of("…").filter(more -> names.size() > MOST_LISTED))
        .reduce((left, right) -> tr("{0}, {1}", left, right))
        .orElse("");
  }

  private static InputException missing(String file, String head, String wanted) {
    List<String> names = likelyNames(head);
    return InputException.at(
        file,
        likely(head).map(row -> (int) row.number()).orElse(1),
        names.isEmpty()
            ? tr("there is no column {0}. Check the quotes in the header.", Choices.quote(wanted))
            : tr("there is no column {0}. Use one of: {1}.", Choices.quote(wanted), listed(names)));
  }

  /** The first row as full as a typical one, with the separator that makes that fullest. */
  private static Optional<Row> likely(String head) {
    List<Row> rows =
        FORMATS.stream()
            .map(format -> rows(head, format))
            .max(Comparator.comparingLong(CsvHeader::medianFilled))
            .orElseThrow();
    long typical = medianFilled(rows);
    return rows.stream().filter(row -> row.filled() >= typical).findFirst();
  }

  private static long medianFilled(List<Row> rows) {
    return rows.stream()
        .mapToLong(Row::filled)
        .sorted()
        .skip(rows.size() / 2)
        .findFirst()
        .orElse(0);
  }

  private static int[] indexesOf(List<String> names, Predicate<String> test) {
    return IntStream.range(0, names.size()).filter(i -> test.test(names.get(i))).toArray();
  }

  /** The first rows that are not blank. */
  private static List<Row> rows(String head, CSVFormat format) {
    List<Row> rows = new ArrayList<>();
    try (CSVParser parser = CSVParser.parse(head, format)) {
      Iterator<CSVRecord> records = parser.iterator();
      while (rows.size() < ROWS_SEARCHED && records.hasNext()) {
        CSVRecord record = records.next();
        Row row = new Row(format, record.getRecordNumber(), cells(record));
        if (row.filled() > 0) {
          rows.add(row);
        }
      }
      return rows;
    } catch (IOException | UncheckedIOException e) {
      // The separator is the wrong one, or the head ends inside quotes. The rows before still
      // count.
      return rows;
    }
  }
}
