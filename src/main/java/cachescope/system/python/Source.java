package cachescope.system.python;

import static cachescope.system.model.Messages.trn;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The text being read, tidied of what pasting adds, and the places in it. */
final class Source {
  private final String text;
  private final int firstLine;
  private final List<String> lines;
  private final int[] lineStarts;

  private Source(List<String> lines, int firstLine) {
    this.lines = lines;
    this.firstLine = firstLine;
    text = String.join("\n", lines);
    lineStarts = new int[lines.size()];
    for (int i = 1; i < lines.size(); i++) {
      lineStarts[i] = lineStarts[i - 1] + lines.get(i - 1).length() + 1;
    }
  }

  /** A block of defs. It may have a BOM and any line ends, and be indented as a whole. */
  static Source ofBlock(String raw, int firstLine) {
    checkLength(raw, PythonLimits.SOURCE_LENGTH, firstLine);
    String[] lines = (raw.startsWith("\uFEFF") ? raw.substring(1) : raw).split("\r\n|\r|\n", -1);
    String margin =
        Stream.of(lines)
            .filter(line -> !isBlank(line) && !isComment(line))
            .findFirst()
            .map(Source::indentation)
            .orElse("");
    for (int i = 0; i < lines.length; i++) {
      String own = indentation(lines[i]);
      int differs =
          Arrays.mismatch(
              own.toCharArray(),
              margin.substring(0, Math.min(own.length(), margin.length())).toCharArray());
      lines[i] = lines[i].substring(differs < 0 ? own.length() : differs);
    }
    return new Source(List.of(lines), firstLine);
  }

  /** A value or a call, which has no line number of its own. */
  static Source ofLine(String raw, int longest) {
    checkLength(raw, longest, 0);
    return new Source(List.of(raw), 0);
  }

  private static void checkLength(String raw, int longest, int line) {
    if (raw.length() > longest) {
      throw new Refusal(
          trn(
              longest,
              "this code is longer than {0} character. Shorten it.",
              "this code is longer than {0} characters. Shorten it."),
          line);
    }
  }

  /** The spaces that start a line, with non-breaking ones made plain. */
  static String indentation(String line) {
    int end = 0;
    while (end < line.length() && Tokenizer.isSpace(line.charAt(end))) {
      end++;
    }
    return line.substring(0, end).replace('\u00A0', ' ');
  }

  private static boolean isBlank(String line) {
    return indentation(line).length() == line.length();
  }

  private static boolean isComment(String line) {
    return line.startsWith("#", indentation(line).length());
  }

  String text() {
    return text;
  }

  String line(int index) {
    return lines.get(index);
  }

  int lineIndex(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found : -found - 2;
  }

  int lineNumber(int offset) {
    return firstLine + lineIndex(offset);
  }

  /** These lines, and the indented comments that follow them. */
  List<String> blockLines(int first, int last) {
    int end = last + 1;
    for (int next = end; next < lines.size(); next++) {
      String line = lines.get(next);
      if (isComment(line) && !line.startsWith("#")) {
        end = next + 1;
      } else if (!isBlank(line)) {
        break;
      }
    }
    return List.copyOf(lines.subList(first, end));
  }

  /** An expression's text on one line. */
  String excerpt(Expr expr) {
    String written = text.substring(expr.start(), expr.end());
    return written.indexOf('\n') < 0
        ? written
        : written.lines().map(String::strip).collect(joining(" "));
  }

  Refusal refusal(int offset, String message) {
    return new Refusal(message, lineNumber(offset));
  }
}
