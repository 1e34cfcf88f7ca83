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

/**
 * A copy of the roster with the scores in one column, so that it imports back. A student with no
 * score that counts keeps what the roster had there.
 */
public final class ScoredRoster {
  /** The columns that Canvas and Moodle work out, and keep after the assignments. */
  private static final Pattern TRAILING =
      Pattern.compile(
          "(?i).*\\b(?:current|final) (?:score|points|grade)|course total.*|last downloaded from"
              + " this course");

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
    OptionalInt found = find(fits);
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
    return roster.sheet().rows().stream()
        .filter(row -> !isNew && Roster.isPointsPossible(row))
        .map(row -> row.cell(column))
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
        String points =
            Roster.isPointsPossible(row) ? String.valueOf(marks.homework().outOf()) : "";
        cells.add(column, header.equals(Optional.of(row)) ? heading : points);
      }
      roster.studentOf(row).map(scores::get).ifPresent(score -> cells.set(column, score));
      rows.add(
          cells.stream().map(it -> HARMLESS.matcher(it).matches() ? it : Csv.inert(it)).toList());
    }
    return Csv.of(rows, roster.sheet().separator() == ';' ? ';' : ',');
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
