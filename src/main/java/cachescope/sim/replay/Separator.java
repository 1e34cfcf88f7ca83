package cachescope.sim.replay;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.system.model.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;

/** What stands between the fields of a row. */
enum Separator {
  TAB("\t", msg("tabs")),
  COMMA(",", msg("commas")),
  SEMICOLON(";", msg("semicolons")),
  CHINESE_COMMA("，", msg("commas")),
  CHINESE_LIST_COMMA("、", msg("commas")),
  /** Keys hold it too, so it is none of the {@link #DELIMITERS}. */
  BAR("|", msg("vertical bars")),
  /** Runs of spaces and tabs, as in awk. Quotes mean nothing here. */
  SPACES(" \t", msg("spaces")),
  /** The line is one field. */
  NONE("", msg("line ends"));

  /** Those of a CSV, where double quotes hold a field together. */
  static final List<Separator> DELIMITERS =
      List.of(TAB, COMMA, SEMICOLON, CHINESE_COMMA, CHINESE_LIST_COMMA);

  private final String marks;
  private final String title;

  Separator(String marks, String title) {
    this.marks = marks;
    this.title = title;
  }

  String title() {
    return tr(title);
  }

  boolean occursIn(String text) {
    return StringUtils.containsAny(text, marks.toCharArray());
  }

  /** The rows that a text opens with, as far as this separator can read them. */
  List<Row> firstRows(TraceText text) {
    List<Row> rows = new ArrayList<>();
    try {
      read(text.excerpt(text.head()), rows::add);
    } catch (InputException e) {
      // It is the wrong separator, or the head ends inside quotes. The rows before still count.
    }
    return rows;
  }

  /** Hands over the rows that are not blank, each cell stripped. */
  void read(TraceText text, Consumer<Row> rows) {
    if (this == BAR || DELIMITERS.contains(this)) {
      readCsv(text, rows);
    } else {
      KeyLines lines = new KeyLines(text);
      lines.read(
          KeySink.of(
              line -> rows.accept(new Row(lines.line(), List.of(StringUtils.split(line, marks))))));
    }
  }

  private void readCsv(TraceText text, Consumer<Row> rows) {
    CSVFormat format =
        CSVFormat.RFC4180.builder().setDelimiter(marks).setIgnoreSurroundingSpaces(true).get();
    int line = text.firstLine();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord record : parser) {
        String[] cells = record.values().clone();
        boolean blank = true;
        for (int i = 0; i < cells.length; i++) {
          text.requireText(cells[i], line);
          cells[i] = Padding.strip(cells[i]);
          blank &= cells[i].isEmpty();
        }
        if (!blank && !isMarkup(cells)) {
          rows.accept(new Row(line, Arrays.asList(cells)));
        }
        line = text.firstLine() + (int) parser.getCurrentLineNumber();
        text.nextRowAt(line);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof CSVException) {
        throw text.fault(
            line,
            tr(
                "a quote in this row is not closed where its cell ends. Close it, and double any"
                    + " quote inside a cell."));
      }
      throw e;
    }
  }

  /** A Markdown fence, or the rule under a Markdown table's header. */
  private boolean isMarkup(String[] cells) {
    return cells.length == 1
        ? Padding.isFence(cells[0])
        : this == BAR
            && Arrays.stream(cells).allMatch(cell -> StringUtils.containsOnly(cell, ":-"));
  }
}
