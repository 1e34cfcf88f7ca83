package cachescope.sim.replay;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The top of a file, for a user to point at its keys.
 *
 * @param skipped the lines above the data
 * @param names the header's, if the last of those is one
 * @param rows the first rows of data, in fields unless they are a key a line
 * @param obvious where the keys are, unless only the user can know
 */
public record TracePreview(
    List<String> skipped, List<String> names, List<List<String>> rows, Optional<KeyPlace> obvious) {

  /** Unless told how many lines to skip, it skips what looks like titles and a header. */
  public static TracePreview of(Path path, Charset encoding, OptionalInt skip) {
    return TraceText.open(
        path,
        encoding,
        Progress.IGNORED,
        text -> {
          text.skipLines(skip.orElseGet(() -> linesAboveData(text)));
          Layout layout = Layout.ofFields(text);
          List<String> names = layout.skippedHeader(text).map(Row::cells).orElse(List.of());
          Layout shown = layout.kind() == Layout.Kind.KEY_A_LINE ? Layout.ofLines(text) : layout;
          return new TracePreview(
              text.skipped(),
              names,
              shown.rows().stream().map(Row::cells).toList(),
              mayHideHeader(text, layout) ? Optional.empty() : obvious(layout, names));
        });
  }

  private static int linesAboveData(TraceText text) {
    Layout fields = Layout.ofFields(text);
    Layout layout = fields.kind() == Layout.Kind.KEY_A_LINE ? Layout.ofLines(text) : fields;
    List<Row> heading = fields.opensWithBracket() ? List.of() : Heading.of(layout.rows());
    return heading.isEmpty() ? 0 : heading.get(heading.size() - 1).line();
  }

  /** Nothing tells a spreadsheet's one column of words from its name. */
  private static boolean mayHideHeader(TraceText text, Layout layout) {
    return Layout.isNamedCsv(text)
        && text.skipped().isEmpty()
        && !layout.rows().isEmpty()
        && !layout.rows().get(0).hasFigureAt(0);
  }

  private static Optional<KeyPlace> obvious(Layout layout, List<String> names) {
    List<String> lower = names.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
    return layout.kind() == Layout.Kind.KEY_A_LINE
        ? Optional.of(new KeyPlace.WholeLine())
        : Heading.KEY_NAMES.stream()
            .filter(lower::contains)
            .findFirst()
            .map(name -> new KeyPlace.Field(lower.indexOf(name) + 1));
  }

  /** How many fields the widest row has. */
  public int width() {
    return rows.stream().mapToInt(List::size).max().orElse(0);
  }

  /** How to read the keys that are shown in a field, counted from 1. */
  public KeyPlace placeOf(int field) {
    return width() == 1 ? new KeyPlace.WholeLine() : new KeyPlace.Field(field);
  }

  /** What the header calls a field, counted from 1. */
  public Optional<String> name(int field) {
    return names.stream().skip(field - 1L).findFirst().filter(name -> !name.isEmpty());
  }
}
