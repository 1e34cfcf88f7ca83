package cachescope.diagram.talk;

import cachescope.diagram.drawing.Face;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.TextStyle;
import cachescope.lesson.Block.Span;
import java.net.URI;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.CharUtils;

/**
 * Text in mixed styles, broken into lines where its language allows: between words, or between
 * Chinese characters but not before their punctuation. Nothing is ever cut off.
 */
public final class StyledText {
  /** A piece of a line in one style, how far along the line it starts, and where it leads. */
  public record Run(String text, TextStyle style, boolean italic, double x, Optional<URI> link) {}

  private static final double CODE_SIZE = 0.92;
  private static final String HANG = "    ";

  private final TextMeasure measure;
  private final TextStyle base;

  private final String text;

  /** For each span that has text, where it starts. */
  private final TreeMap<Integer, Span> starts = new TreeMap<>();

  public StyledText(List<Span> spans, TextStyle base, TextMeasure measure) {
    this.measure = measure;
    this.base = base;

    StringBuilder all = new StringBuilder();
    for (Span span : spans) {
      starts.put(all.length(), span);
      all.append(span.text().replace("\t", "    ").replace("\r", ""));
    }
    text = all.toString();
  }

  public static List<Span> plain(String text) {
    return List.of(new Span(text, false, false, false));
  }

  /**
   * Code with its long lines broken, and the rest of each set in further than its start. At the
   * margin, that rest would read as the end of a Python block.
   */
  public static String hung(String code, TextStyle style, TextMeasure measure, double room) {
    List<String> rows = new ArrayList<>();
    for (String line : code.stripTrailing().replace("\t", "    ").lines().toList()) {
      String indent = line.substring(0, line.length() - line.stripLeading().length());
      double rest = room - measure.width(indent + HANG, style);
      if (measure.width(line, style) <= room || line.isBlank() || rest < room / 2) {
        rows.add(line);
        continue;
      }
      String lead = indent;
      for (List<Run> runs : new StyledText(plain(line.strip()), style, measure).lines(rest)) {
        rows.add(lead + runs.stream().map(Run::text).collect(Collectors.joining()));
        lead = indent + HANG;
      }
    }
    return String.join("\n", rows);
  }

  /** How wide it would be on one line. */
  public double width() {
    return width(0, text.length());
  }

  public List<List<Run>> lines(double room) {
    List<List<Run>> lines = new ArrayList<>();
    int start = 0;
    int end = 0;
    double taken = 0;
    for (int next : breaks(room)) {
      if (end > start && taken + width(end, trimmed(end, next)) > room) {
        lines.add(runs(start, trimmed(start, end)));
        start = end;
        taken = 0;
      }
      taken += width(end, next);
      end = next;
      if (text.charAt(end - 1) == '\n' || end == text.length()) {
        lines.add(runs(start, trimmed(start, end)));
        start = end;
        taken = 0;
      }
    }
    return lines;
  }

  /** Where a line may end. Inside a word that no line could hold, that is anywhere. */
  private List<Integer> breaks(double room) {
    BreakIterator words = BreakIterator.getLineInstance(Locale.ROOT);
    BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);
    words.setText(text);
    characters.setText(text);
    List<Integer> breaks = new ArrayList<>();
    int start = 0;
    for (int end = words.next(); end != BreakIterator.DONE; end = words.next()) {
      if (isInName(end)) {
        continue;
      }
      if (width(start, trimmed(start, end)) > room) {
        for (int at = characters.following(start); at < end; at = characters.next()) {
          breaks.add(at);
        }
      }
      breaks.add(end);
      start = end;
    }
    return breaks;
  }

  /**
   * Whether a place is inside a word of code, such as after the dot of {@code cache.get}, or before
   * the bracket of a call that is in plain words.
   */
  private boolean isInName(int at) {
    if (text.startsWith("(", at) && CharUtils.isAsciiAlphanumeric(text.charAt(at - 1))) {
      return true;
    }
    return at < text.length()
        && !starts.containsKey(at)
        && Objects.requireNonNull(starts.floorEntry(at)).getValue().code()
        && !Character.isWhitespace(text.charAt(at - 1));
  }

  private int trimmed(int start, int end) {
    return start + text.substring(start, end).stripTrailing().length();
  }

  private double width(int start, int end) {
    return width(runs(start, end));
  }

  public double width(List<Run> runs) {
    if (runs.isEmpty()) {
      return 0;
    }
    Run last = runs.get(runs.size() - 1);
    return last.x() + measure.width(last.text(), last.style());
  }

  private List<Run> runs(int start, int end) {
    List<Run> runs = new ArrayList<>();
    double x = 0;
    for (int at = start; at < end; ) {
      Span span = Objects.requireNonNull(starts.floorEntry(at)).getValue();
      int next = Math.min(end, Objects.requireNonNullElse(starts.higherKey(at), end));
      Run run = new Run(text.substring(at, next), style(span), span.italic(), x, span.webAddress());
      runs.add(run);
      x += next < end ? measure.width(run.text(), run.style()) : 0;
      at = next;
    }
    return runs;
  }

  private TextStyle style(Span span) {
    if (span.code()) {
      return new TextStyle(Face.MONO, base.size() * CODE_SIZE);
    }
    return span.bold() ? new TextStyle(Face.BOLD, base.size()) : base;
  }
}
