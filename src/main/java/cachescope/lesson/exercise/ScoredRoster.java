package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.toMap;

import cachescope.system.model.Choices;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A copy of the roster with the scores in one column, so that it imports back. A student with no
 * score that counts keeps what the roster had there.
 */
public final class ScoredRoster {
  /** The last column of Moodle's export of a gradebook. */
  private static final String MOODLE_STAMP = "last downloaded from this course";

  /** The columns that Canvas and Moodle work out, and keep after the assignments. */
  private static final Pattern TRAILING =
      Pattern.compile(
          "(?i).*\\b(?:current|final) (?:score|points|grade)(?: \\((?![0-9]+\\)).*\\))?|course"
              + " total.*|"
              + MOODLE_STAMP);

  /** What starts as a formula does but is none: a number, no grade, or digits kept as text. */
  private static final Pattern HARMLESS = Pattern.compile("-|[-+]?[0-9][0-9.,]*+ ?%?|=\"[0-9]*+\"");

  private final Gradebook marks;
  private final Roster roster;
  private final Optional<Sheet.Row> header;
  private final String heading;
  private final int column;
  private final boolean isNew;

  /** {@code named} is the heading of the scores' column. With none, it is the homework's title. */
  public ScoredRoster(Gradebook marks, Roster roster, Optional<String> named) {
    this.marks = marks;
    this.roster = roster;
    header = roster.column().header();
    String wanted = named.orElse(marks.homework().title());
    // Canvas adds the assignment's number to its name, and Moodle its kind and "(Real)".
    Pattern fits =
        Pattern.compile(
            "(?iu)(?:assignment: )?" + Pattern.quote(wanted) + "(?: \\((?:[0-9]+|real)\\))?");
    // The grading worksheet of a Moodle assignment is read back from its column Grade alone.
    boolean worksheet =
        named.isEmpty()
            && find("identifier").isPresent()
            && find("last modified (grade)").isPresent();
    OptionalInt found = worksheet ? find("grade") : find(fits);
    isNew = found.isEmpty();
    column = found.orElse(find(TRAILING).orElse(roster.sheet().width()));
    heading = isNew ? wanted : header.orElseThrow().cell(column);
  }

  /** Where the scores are, and anything that would make the import wrong. */
  public String account() {
    String where =
        isNew
            ? tr("The roster's copy has the scores in a new column, {0}.", Choices.quote(heading))
            : tr("The roster's copy has the scores in its column {0}.", Choices.quote(heading));
    int outOf = marks.homework().outOf();
    return worth()
        .filter(points -> !points.matches(outOf + "(?:[.,]0*)?"))
        .findFirst()
        .map(
            points ->
                where
                    + " "
                    + tr(
                        "That column is out of {0}, but these scores are out of {1}.",
                        points, outOf))
        .orElse(where);
  }

  public String csv() {
    Map<String, String> scores =
        marks.rows().stream()
            .filter(Grade::counts)
            .collect(toMap(Grade::student, it -> String.valueOf(it.score())));
    List<List<String>> rows = new ArrayList<>();
    int width = roster.sheet().width();
    for (Sheet.Row row : roster.sheet().rows()) {
      List<String> cells = new ArrayList<>(row.cells());
      cells.addAll(Collections.nCopies(width - cells.size(), ""));
      if (isNew) {
        cells.add(column, blank(row));
      }
      roster.studentOf(row).map(scores::get).ifPresent(score -> cells.set(column, score));
      rows.add(
          cells.stream().map(it -> HARMLESS.matcher(it).matches() ? it : Csv.inert(it)).toList());
    }
    String csv = Csv.of(rows, roster.sheet().separator() == ';' ? ';' : ',');
    // Canvas does not know this heading after a byte order mark.
    return csv.replaceFirst("^\uFEFF(?=LastName[,;])", "");
  }

  /** What the roster says that the scores' column is out of. */
  private Stream<String> worth() {
    OptionalInt maximum = find("maximum grade");
    Stream<Sheet.Row> rows = roster.sheet().rows().stream().filter(row -> !isNew);
    return maximum.isPresent()
        ? rows.filter(row -> roster.studentOf(row).isPresent())
            .map(row -> row.cell(maximum.getAsInt()))
        : rows.filter(Roster::isPointsPossible).map(row -> row.cell(column));
  }

  /** What a new column has before the scores go in. To Moodle, only a dash there is no grade. */
  private String blank(Sheet.Row row) {
    if (header.equals(Optional.of(row))) {
      return heading;
    }
    if (Roster.isPointsPossible(row)) {
      return String.valueOf(marks.homework().outOf());
    }
    return find(MOODLE_STAMP).isPresent() ? "-" : "";
  }

  private OptionalInt find(String name) {
    return find(Pattern.compile(name, Pattern.LITERAL | Pattern.CASE_INSENSITIVE));
  }

  private OptionalInt find(Pattern name) {
    return header.stream()
        .flatMapToInt(
            row ->
                IntStream.range(0, row.cells().size())
                    .filter(
                        i -> i != roster.column().index() && name.matcher(row.cell(i)).matches()))
        .findFirst();
  }
}
