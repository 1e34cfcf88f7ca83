package cachescope.lesson.exercise;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a sheet has its ids.
 *
 * @param first the index of the first row below the title and the header
 * @param header the row that names the columns, if there is one
 */
record IdColumn(int index, int first, Optional<Sheet.Row> header) {
  /** Names for an id, with those that a student knows best first. Spaces and marks do not count. */
  private static final List<Pattern> RANKS =
      Stream.of(
              "sisuserid|idnumber|(student|matric|matriculation|roll|registration)(id|ids|no|number)|sid|学号|学生学号|學號",
              "ids?|sisloginid|login|loginid|username|userid|netid|用户名|账号",
              "email|emailaddress|mail|邮箱|电子邮件|电子邮件地址|电子邮箱")
          .map(Pattern::compile)
          .toList();

  private static final Pattern OTHER_HEADINGS =
      Pattern.compile("students?|(student|first|last|full|sur)?names?|姓名|学生|名字");
  private static final Pattern LIKE_AN_ID = Pattern.compile("(?=.*[\\p{N}@])[^ ]+");

  static boolean isHeading(String cell) {
    return rank(cell) < RANKS.size() || OTHER_HEADINGS.matcher(key(cell)).matches();
  }

  /** Whether it has a digit or an @, and no space. */
  static boolean isLikeAnId(String cell) {
    return LIKE_AN_ID.matcher(cell).matches();
  }

  /** The columns that may hold the ids. Unless there is just one, the user has to say. */
  static List<IdColumn> likely(Sheet sheet) {
    List<IdColumn> all = all(sheet);
    List<IdColumn> named = all.stream().filter(it -> rank(it.heading()) < RANKS.size()).toList();
    if (!named.isEmpty()) {
      int best = named.stream().mapToInt(it -> rank(it.heading())).min().orElseThrow();
      return named.stream().filter(it -> rank(it.heading()) == best).toList();
    }
    List<IdColumn> shaped =
        all.stream().filter(it -> it.values(sheet).allMatch(IdColumn::isLikeAnId)).toList();
    List<IdColumn> unnumbered = shaped.stream().filter(it -> !it.countsRows(sheet)).toList();
    return unnumbered.isEmpty() ? all : unnumbered;
  }

  /** Every column that has anything in it. */
  static List<IdColumn> all(Sheet sheet) {
    List<Sheet.Row> rows = sheet.rows();
    OptionalInt named = header(rows);
    int first = named.isPresent() ? named.getAsInt() + 1 : firstLikeData(rows);
    Optional<Sheet.Row> header =
        Optional.of(first - 1)
            .filter(i -> i >= 0)
            .map(rows::get)
            .filter(row -> named.isPresent() || row.filled() > 1);
    return IntStream.range(0, sheet.width())
        .mapToObj(i -> new IdColumn(i, first, header))
        .filter(it -> it.values(sheet).findAny().isPresent())
        .toList();
  }

  /** Its heading, or else its number from 1. */
  String name() {
    return heading().isEmpty() ? String.valueOf(index + 1) : heading();
  }

  private String heading() {
    return header.map(row -> row.cell(index)).orElse("");
  }

  private Stream<String> values(Sheet sheet) {
    return sheet.rows().stream()
        .skip(first)
        .map(row -> row.cell(index))
        .filter(it -> !it.isEmpty());
  }

  private boolean countsRows(Sheet sheet) {
    List<String> values = values(sheet).toList();
    return IntStream.range(0, values.size()).allMatch(i -> values.get(i).matches((i + 1) + "\\.?"));
  }

  /** The row with the most headings, since a title may have one too. */
  private static OptionalInt header(List<Sheet.Row> rows) {
    OptionalInt best = OptionalInt.empty();
    long most = 0;
    for (int i = 0; i < rows.size(); i++) {
      Sheet.Row row = rows.get(i);
      long headings = cells(row).filter(IdColumn::isHeading).count();
      boolean data =
          headings < 2
              && cells(row).anyMatch(IdColumn::isLikeAnId)
              && cells(row).noneMatch(it -> rank(it) == 0);
      if (headings > most
          && !data
          && (i == 0 || row.filled() > 1 || cells(row).anyMatch(it -> rank(it) < RANKS.size()))) {
        best = OptionalInt.of(i);
        most = headings;
      }
    }
    return best;
  }

  /** With no known heading, the rows above the first that is like the last are not students. */
  private static int firstLikeData(List<Sheet.Row> rows) {
    Sheet.Row last = rows.get(rows.size() - 1);
    boolean list = rows.stream().allMatch(row -> row.filled() == 1);
    Predicate<Sheet.Row> like =
        row ->
            list
                ? !row.cell(0).contains(" ") || last.cell(0).contains(" ")
                : (row.filled() > 1 || row.cells().size() == last.cells().size())
                    && (cells(row).anyMatch(IdColumn::isLikeAnId)
                        || cells(last).noneMatch(IdColumn::isLikeAnId));
    return IntStream.range(0, rows.size())
        .filter(i -> like.test(rows.get(i)))
        .findFirst()
        .orElse(0);
  }

  private static Stream<String> cells(Sheet.Row row) {
    return IntStream.range(0, row.cells().size()).mapToObj(row::cell);
  }

  private static int rank(String heading) {
    String key = key(heading);
    return (int) RANKS.stream().takeWhile(it -> !it.matcher(key).matches()).count();
  }

  private static String key(String heading) {
    return heading.contains("@") ? "" : Answers.plain(heading).replaceAll("[^\\p{L}\\p{N}]", "");
  }
}
