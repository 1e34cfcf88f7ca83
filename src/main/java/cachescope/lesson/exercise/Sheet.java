package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import cachescope.system.model.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A text as rows of cells, between whichever of comma, semicolon and tab fits it best. */
record Sheet(String file, char separator, List<Row> rows) {
  private static final List<Character> SEPARATORS = List.of('\t', ',', ';', '，');
  private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=([,;\\t|])\"?\\h*+\\R");
  private static final Pattern ID_FIRST = Pattern.compile("([^\\h]*[\\p{N}@][^\\h]*+)\\h++(.+)");
  private static final Pattern ID_LAST = Pattern.compile("(.+?)\\h++([^\\h]*[\\p{N}@][^\\h]*+)");
  private static final Pattern TWO_WORDS = Pattern.compile("([^\\h]++)\\h++(.+)");
  private static final int LONGEST_SPACED_LINE = 200;

  /** How a spreadsheet is told that digits are text. */
  private static final Pattern AS_TEXT = Pattern.compile("^(?:=\"([^\"]*)\"|'(.*))$");

  /** {@code line} is the number of its first line. */
  record Row(int line, List<String> cells) {
    /** What a person sees there, or nothing past the row's end. */
    String cell(int column) {
      String text = column < cells.size() ? cells.get(column) : "";
      return AS_TEXT
          .matcher(text.replaceAll("\\p{Cf}", "").replaceAll("[\\h\\v]+", " ").strip())
          .replaceFirst("$1$2");
    }

    long filled() {
      return IntStream.range(0, cells.size()).filter(i -> !cell(i).isEmpty()).count();
    }
  }

  static Sheet of(String file, String text) {
    Matcher declared = DECLARED.matcher(text);
    if (declared.lookingAt()) {
      return split(file, "\n" + text.substring(declared.end()), declared.group(1).charAt(0));
    }
    List<Sheet> tries = new ArrayList<>();
    for (char separator : SEPARATORS) {
      try {
        tries.add(split(file, text, separator));
      } catch (InputException quotesDoNotFit) {
        // Another separator may stand next to them.
      }
    }
    Sheet best =
        tries.stream()
            .max(Comparator.comparingLong(Sheet::splitRows).thenComparingLong(Sheet::evenRows))
            .orElseGet(() -> split(file, text, ','));
    return best.splitRows() * 2 >= best.rows.size() ? best : best.bySpaces();
  }

  int width() {
    return rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
  }

  private long splitRows() {
    return rows.stream().filter(row -> row.cells().size() > 1).count();
  }

  /** How many rows have the commonest number of cells. */
  private long evenRows() {
    return rows.stream()
        .collect(groupingBy(row -> row.cells().size(), counting()))
        .values()
        .stream()
        .max(Long::compare)
        .orElse(0L);
  }

  private static Sheet split(String file, String text, char separator) {
    CSVFormat format = CSVFormat.RFC4180.builder().setDelimiter(separator).get();
    List<Row> rows = new ArrayList<>();
    int line = 1;
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord cells : parser) {
        Row row = new Row(line, cells.toList());
        if (row.filled() > 0) {
          rows.add(row);
        }
        line = (int) parser.getCurrentLineNumber() + 1;
      }
    } catch (IOException | UncheckedIOException e) {
      throw InputException.at(
          file,
          line,
          tr("the quotes in this row do not pair up. Mend it, or export the roster again."));
    }
    return new Sheet(file, separator, rows);
  }

  /**
   * A typed list may have a space between each id and its name. An id may have a space in it too,
   * as in "CS 001", but then one half is the same on every line.
   */
  private Sheet bySpaces() {
    for (Pattern pattern : List.of(ID_FIRST, ID_LAST)) {
      List<Row> halved = rows.stream().flatMap(row -> halve(row, pattern).stream()).toList();
      boolean differ =
          halved.size() == 1
              || IntStream.of(0, 1)
                  .allMatch(i -> halved.stream().map(row -> row.cell(i)).distinct().count() > 1);
      if (halved.size() * 2 >= rows.size()
          && differ
          && halve(rows.get(rows.size() - 1), pattern).isPresent()) {
        return new Sheet(
            file,
            ',',
            rows.stream()
                .map(row -> halve(row, pattern).or(() -> heading(row)).orElse(row))
                .toList());
      }
    }
    return new Sheet(file, ',', rows);
  }

  private static Optional<Row> heading(Row row) {
    return halve(row, TWO_WORDS)
        .filter(it -> IdColumn.isHeading(it.cell(0)) && IdColumn.isHeading(it.cell(1)));
  }

  private static Optional<Row> halve(Row row, Pattern pattern) {
    Matcher halves = pattern.matcher(row.cell(0));
    return row.filled() == 1 && row.cell(0).length() <= LONGEST_SPACED_LINE && halves.matches()
        ? Optional.of(new Row(row.line(), List.of(halves.group(1), halves.group(2))))
        : Optional.empty();
  }
}
