package cachescope.sim.replay;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;

/**
 * Finds how to take a text's keys from the place that a user named. It refuses where that would
 * give a believable but wrong answer, as a table's whole rows or its header would.
 *
 * @param topIsSettled whether the user has said how many lines to skip
 */
record KeyReader(TraceText text, boolean topIsSettled)
    implements KeyPlace.Visitor<Consumer<KeySink>> {

  @Override
  public Consumer<KeySink> unstated() {
    Layout fields = Layout.ofFields(text);
    return switch (fields.kind()) {
      case TABLE -> throw table(fields);
      case LIST -> throw list();
      case KEY_A_LINE -> {
        requireNoHeading(Layout.ofLines(text));
        yield wholeLine();
      }
    };
  }

  @Override
  public Consumer<KeySink> wholeLine() {
    Separator separator = Layout.ofLines(text).separator();
    return separator == Separator.NONE
        ? new KeyLines(text)::read
        : keys -> new KeyColumn(separator, 0, List.of(""), 0).read(text, keys);
  }

  @Override
  public Consumer<KeySink> everyField() {
    Layout fields = Layout.ofFields(text);
    if (!fields.opensWithBracket()) {
      requireNoHeading(fields);
    }
    return fields.separator() == Separator.BAR ? this::readCells : this::readList;
  }

  @Override
  public Consumer<KeySink> field(int number) {
    Layout fields = Layout.ofFields(text);
    if (fields.opensWithBracket()) {
      throw list();
    }
    requireNoHeading(fields);
    List<String> names = fields.skippedHeader(text).map(Row::cells).orElse(List.of());
    return keys -> new KeyColumn(fields.separator(), number - 1, names, 0).read(text, keys);
  }

  @Override
  public Consumer<KeySink> column(String name) {
    return text.head().isBlank() ? wholeLine() : keys -> Header.find(text, name).read(text, keys);
  }

  private void readCells(KeySink keys) {
    Separator.BAR.read(
        text, row -> row.cells().stream().filter(cell -> !cell.isEmpty()).forEach(keys::add));
  }

  private void readList(KeySink keys) {
    String all;
    try {
      all = IOUtils.toString(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    text.requireText(all, text.firstLine());
    PastedList list = new PastedList(all);
    try {
      list.forEach(keys::add);
    } catch (InputException e) {
      throw e.placedAt(text.name(), text.firstLine() + list.linesRead());
    }
  }

  private void requireNoHeading(Layout layout) {
    List<Row> heading = topIsSettled ? List.of() : Heading.of(layout.rows());
    if (!heading.isEmpty()) {
      Row first = heading.get(0);
      throw text.fault(
          first.line(),
          tr(
              "{0} looks like a title or a header, and would count as a key. Start below it with"
                  + " --skip {1}, or count it with --skip 0.",
              Choices.quote(String.join(" ", Header.names(first))),
              heading.get(heading.size() - 1).line()));
    }
  }

  private InputException table(Layout layout) {
    String fields =
        tr(
            "this is a table, by the look of it, with {0} fields between {1}. Name the key's field"
                + " with --field N, counted from 1. If each whole line is a key, add --field line;"
                + " if every field is, --field all.",
            layout.width(), layout.separator().title());
    return text.fault(
        text.firstLine(),
        Header.likely(layout)
            .map(
                row ->
                    tr(
                        "{0} If it has a header, use --column: {1}.",
                        fields, Header.listed(Header.names(row))))
            .orElse(fields));
  }

  private InputException list() {
    return text.fault(
        text.firstLine(),
        tr(
            "this looks like a list of keys in one line, or in brackets. Read it with --field all."
                + " If each whole line is a key, add --field line."));
  }
}
