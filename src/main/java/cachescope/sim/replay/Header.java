package cachescope.sim.replay;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The row that names a table's columns. Spreadsheets separate cells by locale, and people put
 * titles above tables, so it is found by looking for the wanted name with each separator.
 *
 * @param index its place among the layout's rows
 */
record Header(Layout layout, int index) {
  private static final int MOST_LISTED = 40;

  /** Of the rows with that name the fullest wins, since a title may mention it too. */
  static KeyColumn find(TraceText text, String column) {
    String wanted = column.strip();
    Layout fields = Layout.ofFields(text);
    Header header =
        Stream.concat(
                Stream.concat(Separator.DELIMITERS.stream(), Stream.of(Separator.BAR))
                    .map(separator -> Layout.by(separator, text)),
                Stream.of(fields).filter(it -> it.kind() == Layout.Kind.TABLE))
            .flatMap(it -> IntStream.range(0, it.rows().size()).mapToObj(i -> new Header(it, i)))
            .filter(it -> it.row().cells().stream().anyMatch(wanted::equalsIgnoreCase))
            .max(
                Comparator.comparing((Header it) -> it.layout.separator() != Separator.SPACES)
                    .thenComparingInt(it -> it.row().filled()))
            .orElseThrow(() -> missing(text, fields, wanted));
    return header.column(text, wanted);
  }

  private Row row() {
    return layout.rows().get(index);
  }

  private KeyColumn column(TraceText text, String wanted) {
    List<String> names = row().cells();
    Predicate<String> isWanted = names.contains(wanted) ? wanted::equals : wanted::equalsIgnoreCase;
    int[] matches =
        IntStream.range(0, names.size()).filter(i -> isWanted.test(names.get(i))).toArray();
    if (Heading.isData(layout.rows(), index)) {
      throw text.fault(
          row().line(),
          tr(
              "{0} is in a row that looks like data, not a header. Give the number of the key's"
                  + " field with --field N, and leave out any lines above the data with --skip N.",
              Choices.quote(wanted)));
    }
    if (matches.length > 1) {
      throw text.fault(
          row().line(),
          tr(
              "{0} columns are named {1}. Rename all but one.",
              matches.length, Choices.quote(wanted)));
    }
    List<Row> below = layout.rows().subList(index + 1, layout.rows().size());
    if (Heading.opensWithWords(below) && !below.get(0).cells().equals(names)) {
      throw text.fault(
          below.get(0).line(),
          tr(
              "this row looks like units or a second header, and would count as a request. Start"
                  + " below it with --field {0} --skip {1}, or count it with --field {0} --skip"
                  + " {2}.",
              matches[0] + 1, below.get(0).line(), row().line()));
    }
    return new KeyColumn(layout.separator(), matches[0], names, row().line());
  }

  /** The first row that is as full as a typical one, unless it looks like data. */
  static Optional<Row> likely(Layout layout) {
    List<Row> rows = layout.rows();
    int typical =
        rows.stream().map(Row::filled).sorted().skip(rows.size() / 2).findFirst().orElse(0);
    return IntStream.range(0, rows.size())
        .filter(i -> rows.get(i).filled() >= typical)
        .limit(1)
        .filter(i -> !Heading.isData(rows, i))
        .mapToObj(rows::get)
        .findFirst();
  }

  static List<String> names(Row header) {
    return header.cells().stream().filter(name -> !name.isEmpty()).toList();
  }

  static String listed(List<String> names) {
    return Stream.concat(
            names.stream().limit(MOST_LISTED).map(Choices::quote),
            Stream.of("…").filter(more -> names.size() > MOST_LISTED))
        .reduce((left, right) -> tr("{0}, {1}", left, right))
        .orElse("");
  }

  private static InputException missing(TraceText text, Layout layout, String wanted) {
    String name = Choices.quote(wanted);
    if (layout.rows().isEmpty()) {
      return text.fault(1, tr("there is no column {0}. Check the quotes in the header.", name));
    }
    return likely(layout)
        .map(
            row ->
                text.fault(
                    row.line(),
                    tr("there is no column {0}. Use one of: {1}.", name, listed(names(row)))))
        .orElse(
            text.fault(
                1,
                tr(
                    "there is no column {0}, and no row looks like a header. Give the number of"
                        + " the key's field with --field N.",
                    name)));
  }
}
