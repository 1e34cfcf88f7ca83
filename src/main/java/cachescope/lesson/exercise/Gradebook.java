package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The marks of a class, and what can be made of them. */
public record Gradebook(Homework homework, Optional<Roster> roster, List<Grade> rows) {
  private static final int COMMONEST = 3;

  /**
   * How the class did on one item.
   *
   * @param commonest the wrong answers that were given most, each with how often
   */
  public record Tally(
      Homework.Item item, long right, long wrong, long blank, List<String> commonest) {}

  /** One line on how it went. */
  public String summary() {
    long files = rows.stream().map(Grade::file).filter(it -> !it.isEmpty()).distinct().count();
    long marked = rows.stream().filter(Grade::counts).count();
    long noted = rows.stream().filter(row -> !row.note().isEmpty()).count();
    long missing = rows.stream().filter(row -> row.status() == Marked.Status.MISSING).count();
    return tr("Files: {0}. Marked: {1}. To look at: {2}.", files, marked, noted)
        + (roster.isPresent() ? " " + tr("Missing: {0}.", missing) : "");
  }

  /** A row's id as the roster has it. */
  public String idOf(Grade row) {
    return roster.map(it -> it.spelling(row.student())).orElse(row.student());
  }

  /** A part that was left blank has an empty cell, and a wrong one has 0. */
  public String csv() {
    List<List<String>> sheet = new ArrayList<>();
    List<String> parts = homework.items().stream().map(Homework.Item::name).toList();
    sheet.add(
        Stream.of(List.of("student", "status", "score", "out_of"), parts, List.of("file", "note"))
            .flatMap(List::stream)
            .toList());
    for (Grade row : rows) {
      List<String> cells = new ArrayList<>(List.of(text(idOf(row)), row.status().word()));
      cells.add(row.hasScore() ? String.valueOf(row.score()) : "");
      cells.add(String.valueOf(homework.outOf()));
      for (int i = 0; i < parts.size(); i++) {
        boolean answered =
            row.hasScore() && row.answers().get(i).mark().result() != Assessment.Result.BLANK;
        cells.add(answered ? String.valueOf(row.answers().get(i).score()) : "");
      }
      cells.addAll(List.of(text(row.file()), text(row.note())));
      sheet.add(cells);
    }
    return Csv.of(sheet, ',');
  }

  /** Over the work that counts, with the most missed item first. */
  public List<Tally> tallies() {
    return IntStream.range(0, homework.items().size())
        .mapToObj(this::tally)
        .sorted(Comparator.comparingLong(Tally::right))
        .toList();
  }

  /** The tallies as Markdown. */
  public String report() {
    List<List<String>> table = new ArrayList<>();
    table.add(
        List.of(
            tr("Part"),
            tr("Question"),
            tr("Right"),
            tr("Wrong"),
            tr("Blank"),
            tr("Commonest wrong answers")));
    for (Tally it : tallies()) {
      table.add(
          Stream.of(
                  it.item().name(),
                  it.item().about(),
                  it.right(),
                  it.wrong(),
                  it.blank(),
                  String.join("; ", it.commonest()))
              .map(cell -> Markdown.escape(cell.toString()))
              .toList());
    }
    return new Markdown()
        .title(tr("{0}: what the class missed", homework.title()))
        .say(summary())
        .table(table, List.of("---", "---", "--:", "--:", "--:", "---"))
        .text();
  }

  private Tally tally(int index) {
    Map<Assessment.Result, List<Assessment>> marks =
        rows.stream()
            .filter(Grade::counts)
            .map(row -> row.answers().get(index).mark())
            .collect(groupingBy(Assessment::result));
    Function<Assessment.Result, List<Assessment>> with =
        result -> marks.getOrDefault(result, List.of());
    List<String> commonest =
        with.apply(Assessment.Result.WRONG).stream()
            .collect(groupingBy(it -> Answers.words(Answers.plain(it.given()))))
            .values()
            .stream()
            .sorted(
                Comparator.comparing((List<Assessment> same) -> -same.size())
                    .thenComparing(same -> same.get(0).given()))
            .limit(COMMONEST)
            .map(same -> same.get(0).given() + " ×" + same.size())
            .toList();
    return new Tally(
        homework.items().get(index),
        with.apply(Assessment.Result.RIGHT).size(),
        with.apply(Assessment.Result.WRONG).size(),
        with.apply(Assessment.Result.BLANK).size(),
        commonest);
  }

  /** Where a semicolon separates cells, Excel would start a new one after it, so none is left. */
  private static String text(String cell) {
    return Csv.inert(cell).replaceAll("[;\\p{Cc}]", " ");
  }
}
