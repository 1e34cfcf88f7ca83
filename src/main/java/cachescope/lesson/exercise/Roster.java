package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;
import static java.util.stream.Collectors.joining;

import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * The class, from the file that the instructor has: an export of Canvas or Moodle, a sheet with a
 * title and a header, or a list of ids.
 */
public final class Roster {
  private static final int MOST_KILOBYTES = 4096;
  private static final int MOST_STUDENTS = 1000;
  private static final Pattern FOOTER =
      Pattern.compile("(?i)(?:grand )?(?:totals?|sum|count|average|mean)\\b.*|(?:合计|总计|共).*");
  private static final Pattern MANGLED =
      Pattern.compile("(?i)[0-9](?:[.,][0-9]+)?e\\+[0-9]+|[0-9]+[.,]0+");

  private final Sheet sheet;
  private final IdColumn column;
  private final Map<String, Sheet.Row> students = new LinkedHashMap<>();
  private final List<Integer> passedOver = new ArrayList<>();

  private Roster(Sheet sheet, IdColumn column) {
    this.sheet = sheet;
    this.column = column;
    List<Sheet.Row> rows = sheet.rows();
    rows.subList(0, column.first() - (column.header().isPresent() ? 1 : 0))
        .forEach(row -> passedOver.add(row.line()));
    List<Sheet.Row> body = rows.subList(column.first(), rows.size());
    boolean unspaced =
        body.stream().filter(row -> IdColumn.isLikeAnId(row.cell(column.index()))).count() * 2
            > body.size();
    for (Sheet.Row row : body) {
      try {
        take(row, unspaced);
      } catch (InputException e) {
        throw e.placedAt(sheet.file(), row.line());
      }
    }
    if (students.isEmpty()) {
      throw empty(sheet.file());
    }
  }

  /** {@code column} is the heading of the ids' column, or its number from 1. */
  public static Roster read(Path file, Optional<String> column) {
    return parse(file.toString(), text(file), column);
  }

  /** The text of a roster's file. */
  public static String text(Path file) {
    return TextFile.read(file, file.toString(), MOST_KILOBYTES);
  }

  /** Messages call the text {@code file}. */
  public static Roster parse(String file, String text, Optional<String> column) {
    Sheet sheet = sheet(file, text);
    List<IdColumn> all = IdColumn.all(sheet);
    List<IdColumn> found =
        column.isEmpty()
            ? IdColumn.likely(sheet)
            : all.stream()
                .filter(
                    it ->
                        it.name().equalsIgnoreCase(column.get().strip())
                            || column.get().equals(String.valueOf(it.index() + 1)))
                .toList();
    if (all.isEmpty()) {
      throw empty(file);
    }
    if (found.size() != 1) {
      throw InputException.at(
          file,
          all.get(0).header().map(Sheet.Row::line).orElse(1),
          tr(
              "which column has the students' ids? Choose it, as with --id-column, from: {0}.",
              (found.isEmpty() ? all : found)
                  .stream().limit(12).map(it -> Choices.quote(it.name())).collect(joining(", "))));
    }
    return new Roster(sheet, found.get(0));
  }

  /** The names of the columns from which a user can choose. */
  public static List<String> columns(String file, String text) {
    return IdColumn.all(sheet(file, text)).stream().map(IdColumn::name).toList();
  }

  /** As {@link Students#id} spells them, in the roster's order. */
  public List<String> ids() {
    return List.copyOf(students.keySet());
  }

  /** An id as the roster has it. One that is not on it stays as it is. */
  public String spelling(String id) {
    Sheet.Row row = students.get(id);
    return row == null ? id : Normalizer.normalize(row.cell(column.index()), Normalizer.Form.NFKC);
  }

  public String columnName() {
    return column.name();
  }

  /** What was read, so that a wrong guess can be seen. */
  public String account() {
    String read =
        trn(
            students.size(),
            "The roster has {0} student, {2}, in column {1}.",
            "The roster has {0} students in column {1}, from {2} to {3}.",
            Choices.quote(column.name()),
            spelling(ids().get(0)),
            spelling(ids().get(students.size() - 1)));
    return passedOver.isEmpty()
        ? read
        : read
            + " "
            + tr(
                "Lines that are no student: {0}.",
                passedOver.stream().map(String::valueOf).collect(joining(", ")));
  }

  boolean has(String id) {
    return students.containsKey(id);
  }

  Sheet sheet() {
    return sheet;
  }

  IdColumn column() {
    return column;
  }

  /** The student of a row, if it is one's. */
  Optional<String> studentOf(Sheet.Row row) {
    return students.entrySet().stream()
        .filter(it -> it.getValue().cells().equals(row.cells()))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  /** Whether it is the row in which Canvas has what each assignment is worth. */
  static boolean isPointsPossible(Sheet.Row row) {
    return row.cells().stream().anyMatch(cell -> cell.strip().equalsIgnoreCase("Points Possible"));
  }

  private static Sheet sheet(String file, String text) {
    int unreadable = StringUtils.indexOfAny(text, '\uFFFD', '\0');
    if (unreadable >= 0) {
      throw InputException.at(
          file,
          (int) (text.substring(0, unreadable) + " ").lines().count(),
          tr("this is not UTF-8 text. In your spreadsheet, save the roster as \"CSV UTF-8\"."));
    }
    Sheet sheet = Sheet.of(file, text);
    if (sheet.rows().isEmpty()) {
      throw empty(file);
    }
    return sheet;
  }

  private static InputException empty(String file) {
    return InputException.at(file, 1, tr("the file lists no student. Put an id on each line."));
  }

  private void take(Sheet.Row row, boolean unspaced) {
    String cell = row.cell(column.index());
    if (isNoStudent(row, cell)) {
      passedOver.add(row.line());
      return;
    }
    int width = column.header().map(it -> it.cells().size()).orElse(Integer.MAX_VALUE);
    if (column.index() > 0
        && IntStream.range(width, row.cells().size()).anyMatch(i -> !row.cell(i).isEmpty())) {
      throw new InputException(
          tr(
              "this row has more cells than the header, so its id may be another cell. Put quotes"
                  + " around a name that has a comma."));
    }
    if (cell.isEmpty()) {
      throw new InputException(
          tr(
              "this row has no id in column {0}. Give it one, remove it, or choose another column,"
                  + " as with --id-column.",
              Choices.quote(column.name())));
    }
    if (MANGLED.matcher(cell).matches()) {
      throw new InputException(
          tr(
              "a spreadsheet has made the number {0} of an id. Export the roster again, with that"
                  + " column as text.",
              Choices.quote(cell)));
    }
    if (unspaced && cell.contains(" ")) {
      throw new InputException(
          tr(
              "{0} has a space, unlike the other ids. Mend it, or remove the line.",
              Choices.quote(cell)));
    }
    Sheet.Row earlier = students.putIfAbsent(Students.id(cell), row);
    if (earlier != null
        && !Answers.same(String.join(" ", earlier.cells()), String.join(" ", row.cells()))) {
      throw new InputException(
          tr(
              "line {0} has the id {1} too. Give each student one row.",
              earlier.line(), Choices.quote(cell)));
    }
    if (students.size() > MOST_STUDENTS) {
      throw new InputException(
          tr("there are more than {0} students. Split the list.", MOST_STUDENTS));
    }
  }

  /** The name is in one cell, or in two. */
  private static boolean isTestStudent(Sheet.Row row) {
    return row.cells().contains("Student, Test")
        || (row.cell(0).equals("Student") && row.cell(1).equals("Test"));
  }

  /** Canvas has rows about its assignments above the students, and a test student among them. */
  private boolean isNoStudent(Sheet.Row row, String id) {
    boolean canvas =
        sheet.rows().stream().skip(column.first()).limit(3).anyMatch(Roster::isPointsPossible);
    return isPointsPossible(row)
        || (canvas
            && ((students.isEmpty() && id.isEmpty() && row.cell(0).isEmpty())
                || isTestStudent(row)))
        || column.header().filter(it -> it.cells().equals(row.cells())).isPresent()
        || row.cell(0).startsWith("#")
        || (FOOTER.matcher(row.cell(0)).matches()
            && (column.index() == 0
                ? !IdColumn.isLikeAnId(id)
                : id.isEmpty() || row.cell(0).matches("(?i)totals?:?|合计|总计")));
  }
}
