package cachescope.sim.replay;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes scores for a spreadsheet, a row each. */
public final class ScoreCsv {
  private ScoreCsv() {}

  public static void write(List<Score> scores, Appendable out) throws IOException {
    CSVPrinter printer = new CSVPrinter(out, CSVFormat.RFC4180);
    printer.printRecord("policy", "capacity", "requests", "misses", "miss_ratio", "varies");
    for (Score score : scores) {
      printer.printRecord(
          score.contender().word(),
          score.capacity(),
          score.requests(),
          score.misses(),
          String.format(Locale.ROOT, "%.6f", score.missRatio()),
          score.contender().varies());
    }
    printer.flush();
  }

  public static String text(List<Score> scores) {
    StringBuilder text = new StringBuilder();
    try {
      write(scores, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }
}
