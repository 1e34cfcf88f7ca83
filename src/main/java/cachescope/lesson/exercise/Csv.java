package cachescope.lesson.exercise;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes a sheet in which no text that a user gave can be taken for a formula. */
final class Csv {
  private static final Pattern FORMULA = Pattern.compile("^(?=[\\s\\h]*+[=+\\-@＝＋－＠]|[\\t\\r\\n])");

  private Csv() {}

  static String inert(String text) {
    return FORMULA.matcher(text).replaceFirst("'");
  }

  /** With a byte order mark, without which Excel does not read UTF-8. */
  static String of(List<List<String>> rows, char separator) {
    StringBuilder csv = new StringBuilder("\uFEFF");
    try (CSVPrinter printer =
        new CSVPrinter(csv, CSVFormat.RFC4180.builder().setDelimiter(separator).get())) {
      printer.printRecords(rows);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return csv.toString();
  }
}
