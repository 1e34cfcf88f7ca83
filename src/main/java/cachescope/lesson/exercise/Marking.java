package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.lesson.exercise.Marked.Status;
import cachescope.sim.replay.Progress;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/**
 * The marks for a folder of handed-in work. Each student's exercises are made again from the
 * instructor's own lesson, and only the answers are taken from the file.
 */
public record Marking(Assignment assignment, List<Marked> rows) {
  /** A spreadsheet takes a cell that starts so for a formula. */
  private static final Pattern FORMULA = Pattern.compile("^(?=[\\s\\h]*+[=+\\-@＝＋－＠]|[\\t\\r\\n])");

  /**
   * Marks every file in and below a folder. One that cannot be marked gets a row that says why.
   *
   * @throws CancellationException once {@code progress} says that it is cancelled
   */
  public static Marking of(Assignment assignment, Path folder, Progress progress) {
    Path root = WorkFolder.real(folder);
    List<Path> files = WorkFolder.files(root, folder);
    Map<String, HandIn> read = new HashMap<>();
    List<Marked> rows = new ArrayList<>();
    for (Path file : files) {
      if (progress.cancelled()) {
        throw new CancellationException();
      }
      String name = root.relativize(file).toString();
      try {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
          throw InputException.at(name, 1, tr("this is not a plain file, so it was not opened."));
        }
        HandIn work = HandIn.read(file, name);
        read.put(name, work);
        rows.add(mark(assignment, name, work));
      } catch (InputException e) {
        rows.add(new Marked(name, "", Status.DAMAGED, List.of(), e.getMessage()));
      }
      progress.advanced((double) rows.size() / files.size());
    }
    return new Marking(assignment, withDuplicates(rows, read));
  }

  /** The files that marking a folder reads. */
  public static List<Path> handedIn(Path folder) {
    return WorkFolder.files(WorkFolder.real(folder), folder);
  }

  /** One line on how it went. */
  public String summary() {
    long marked = rows.stream().filter(row -> row.status() == Status.MARKED).count();
    long noted = rows.stream().filter(row -> !row.note().isEmpty()).count();
    return tr("Files: {0}. Marked: {1}. To look at: {2}.", rows.size(), marked, noted);
  }

  /** With a byte order mark, without which Excel does not read UTF-8. */
  public String csv() {
    List<String> parts = assignment.parts();
    StringBuilder csv = new StringBuilder("\uFEFF");
    try (CSVPrinter printer = new CSVPrinter(csv, CSVFormat.RFC4180)) {
      printer.printRecord(
          Stream.of(List.of("student", "status", "score", "out_of"), parts, List.of("file", "note"))
              .flatMap(List::stream)
              .toList());
      for (Marked row : rows) {
        boolean marked = !row.marks().isEmpty();
        printer.print(inert(row.student()));
        printer.print(row.status().word());
        printer.print(marked ? row.score() : "");
        printer.print(parts.size());
        for (int i = 0; i < parts.size(); i++) {
          printer.print(!marked ? "" : row.marks().get(i) ? "1" : "0");
        }
        printer.printRecord(inert(row.file()), inert(row.note()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return csv.toString();
  }

  /** Where a semicolon separates cells, Excel would start a new one after it, so none is left. */
  private static String inert(String text) {
    return FORMULA.matcher(text).replaceFirst("'").replaceAll("[;\\p{Cc}]", " ");
  }

  private static Marked mark(Assignment assignment, String file, HandIn work) {
    if (!work.code().equals(assignment.code())) {
      String why =
          tr(
              "This is work for {0}, set {1}, and your lesson is set {2}. Its title or its exercise"
                  + " lines differ.",
              Choices.quote(work.lesson()), Choices.quote(work.code()), assignment.code());
      return new Marked(file, work.student(), Status.OTHER_LESSON, List.of(), why);
    }
    List<Part> parts =
        assignment.exercises(work.student()).stream().flatMap(it -> it.parts().stream()).toList();
    List<String> names = assignment.parts();
    List<Boolean> marks =
        IntStream.range(0, parts.size())
            .mapToObj(
                i -> parts.get(i).fault(work.answers().getOrDefault(names.get(i), "")).isEmpty())
            .toList();
    List<String> notes = new ArrayList<>(work.notes());
    work.answers().keySet().stream()
        .filter(Predicate.not(names::contains))
        .findFirst()
        .ifPresent(name -> notes.add(tr("It answers {0}, which was not set.", name)));
    return new Marked(file, work.student(), Status.MARKED, marks, String.join(" ", notes));
  }

  /** A copy counts once. Between files that differ, the instructor has to choose. */
  private static List<Marked> withDuplicates(List<Marked> rows, Map<String, HandIn> read) {
    List<Marked> all = new ArrayList<>();
    Map<String, List<Marked>> byStudent = new TreeMap<>();
    for (Marked row : rows) {
      if (row.status() == Status.MARKED) {
        byStudent.computeIfAbsent(row.student(), id -> new ArrayList<>()).add(row);
      }
    }
    for (List<Marked> own : byStudent.values()) {
      boolean alike =
          own.stream().map(row -> requireNonNull(read.get(row.file())).answers()).distinct().count()
              == 1;
      for (int i = 0; i < own.size(); i++) {
        Marked row = own.get(i);
        if (!alike) {
          String other = own.get(i == 0 ? 1 : 0).file();
          all.add(
              row.duplicate(
                  row.marks(), tr("{0} has other answers from this student. Choose one.", other)));
        } else {
          all.add(i == 0 ? row : row.duplicate(List.of(), tr("A copy of {0}.", own.get(0).file())));
        }
      }
    }
    rows.stream().filter(row -> row.status() != Status.MARKED).forEach(all::add);
    return List.copyOf(all);
  }
}
