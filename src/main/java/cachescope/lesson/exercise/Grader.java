package cachescope.lesson.exercise;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.sim.replay.Progress;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/**
 * Marks a folder of handed-in work. Each student's exercises are made again from the instructor's
 * own lesson, and only the answers are taken from the file.
 *
 * @param due work in a file that was last changed after this is late
 */
public record Grader(Homework homework, Optional<Roster> roster, Optional<Instant> due) {
  /** Canvas puts it after the student's name, or first if the marking is anonymous. */
  private static final Pattern LATE_NAME = Pattern.compile("_LATE_|(?:^|[/\\\\])LATE_anon_");

  /** A marked piece of work, and a digest of its answers by which to know a copy of it. */
  private record Piece(Grade grade, String digest) {}

  /** A day, which ends at midnight, or a day and a time, on this computer's clock. */
  public static Instant deadline(String typed) {
    try {
      String text = typed.strip().replace(' ', 'T');
      LocalDateTime time =
          text.contains("T")
              ? LocalDateTime.parse(text)
              : LocalDate.parse(text).atTime(LocalTime.MAX);
      return time.atZone(ZoneId.systemDefault()).toInstant();
    } catch (DateTimeParseException e) {
      throw new InputException(
          tr("{0} is not a deadline. Write 2025-03-14 or 2025-03-14 17:00.", Choices.quote(typed)));
    }
  }

  /** The files that are read in a folder. Those in {@code others}, such as the roster, are not. */
  public static List<Path> files(Path folder, List<Path> others) {
    return WorkFolder.files(WorkFolder.real(folder), folder).stream()
        .filter(file -> others.stream().noneMatch(other -> isSame(file, other)))
        .toList();
  }

  /**
   * Marks these files of a folder, one at a time. One that cannot be marked gets a row that says
   * why.
   *
   * @throws CancellationException once {@code progress} says that it is cancelled
   */
  public Gradebook mark(Path folder, List<Path> files, Progress progress) {
    Path root = WorkFolder.real(folder);
    Map<String, List<Piece>> byStudent = new TreeMap<>();
    List<Grade> unmarked = new ArrayList<>();
    for (int done = 0; done < files.size(); done++) {
      Progress share = progress.between((double) done / files.size(), (double) done / files.size());
      share.checkpoint(0);
      Path file = files.get(done);
      String name = root.relativize(file).toString();
      List<HandIn> read = List.of();
      try {
        read = read(file, name);
      } catch (InputException e) {
        unmarked.add(new Grade("", Marked.Status.DAMAGED, List.of(), name, e.getMessage()));
      }
      for (HandIn work : read) {
        if (homework.owns(work.code())) {
          Grade grade = timed(mark(name, work, share), file);
          byStudent
              .computeIfAbsent(work.student(), id -> new ArrayList<>())
              .add(new Piece(grade, digest(work)));
        } else {
          unmarked.add(otherLesson(name, work));
        }
      }
    }
    progress.advanced(1);
    List<Grade> rows = inOrder(byStudent);
    rows.addAll(unmarked);
    return new Gradebook(homework, roster, List.copyOf(rows));
  }

  private static boolean isSame(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException oneIsNotThere) {
      return false;
    }
  }

  private static List<HandIn> read(Path file, String name) {
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      throw InputException.at(name, 1, tr("this is not a plain file, so it was not opened."));
    }
    return HandInFile.read(file, name);
  }

  private String digest(HandIn work) {
    return DigestUtils.sha256Hex(
        homework.items().stream()
            .map(it -> work.answers().getOrDefault(it.name(), ""))
            .collect(joining("\0")));
  }

  private Grade mark(String file, HandIn work, Progress progress) {
    List<String> notes = new ArrayList<>(work.notes());
    work.answers().keySet().stream()
        .filter(name -> homework.items().stream().noneMatch(it -> it.name().equals(name)))
        .findFirst()
        .ifPresent(name -> notes.add(tr("It answers {0}, which was not set.", name)));
    return new Grade(
        work.student(),
        Marked.Status.MARKED,
        homework.mark(work, progress),
        file,
        String.join(" ", notes));
  }

  private Grade timed(Grade grade, Path file) {
    Instant changed = Instant.ofEpochMilli(file.toFile().lastModified());
    if (LATE_NAME.matcher(grade.file()).find()) {
      return grade.as(Marked.Status.LATE, tr("The file's name says that it is late."));
    }
    return due.filter(changed::isAfter).isEmpty()
        ? grade
        : grade.as(
            Marked.Status.LATE,
            tr(
                "The file was last changed at {0}, after the deadline.",
                LocalDateTime.ofInstant(changed, ZoneId.systemDefault())
                    .withNano(0)
                    .toString()
                    .replace('T', ' ')));
  }

  private Grade otherLesson(String file, HandIn work) {
    String why =
        tr(
            "This is work for {0}, set {1}, and your lesson is set {2}. Its title, its exercise"
                + " lines or its parts differ.",
            Choices.quote(work.lesson()), Choices.quote(work.code()), homework.code());
    return new Grade(work.student(), Marked.Status.OTHER_LESSON, List.of(), file, why);
  }

  /** The roster's students in its order, and then any others. */
  private List<Grade> inOrder(Map<String, List<Piece>> byStudent) {
    List<String> listed = roster.map(Roster::ids).orElse(List.of());
    List<String> missing = listed.stream().filter(id -> !byStudent.containsKey(id)).toList();
    List<Grade> rows = new ArrayList<>();
    for (String id : listed) {
      List<Piece> own = byStudent.get(id);
      rows.addAll(
          own != null
              ? chosen(own)
              : List.of(new Grade(id, Marked.Status.MISSING, List.of(), "", "")));
    }
    byStudent.forEach(
        (id, own) -> {
          if (roster.isEmpty()) {
            rows.addAll(chosen(own));
          } else if (!roster.get().has(id)) {
            String near = roster.get().spelling(nearest(id, listed, missing));
            String why =
                tr("{0} is not on the roster. The nearest id is {1}.", Choices.quote(id), near);
            chosen(own).forEach(it -> rows.add(it.as(Marked.Status.NOT_ON_ROSTER, why)));
          }
        });
    return rows;
  }

  /** A class's ids are often one digit apart, so one who sent nothing wins unless far from it. */
  private static String nearest(String id, List<String> listed, List<String> missing) {
    ToIntFunction<String> edits =
        other ->
            LevenshteinDistance.getDefaultInstance()
                .apply(StringUtils.stripStart(id, "0"), StringUtils.stripStart(other, "0"));
    return listed.stream()
        .min(
            Comparator.comparingInt(
                other -> 2 * edits.applyAsInt(other) + (missing.contains(other) ? 0 : 3)))
        .orElseThrow();
  }

  /**
   * A copy counts once, at its earliest. Between files that differ, the instructor has to choose.
   */
  private static List<Grade> chosen(List<Piece> pieces) {
    boolean alike = pieces.stream().map(Piece::digest).distinct().count() == 1;
    List<Grade> own =
        pieces.stream().map(Piece::grade).sorted(Comparator.comparing(Grade::status)).toList();
    List<Grade> rows = new ArrayList<>();
    for (Grade row : own) {
      String other = own.get(rows.isEmpty() ? Math.min(1, own.size() - 1) : 0).file();
      if (!alike) {
        rows.add(
            row.as(
                Marked.Status.DUPLICATE,
                tr("{0} has other answers from this student. Choose one.", other)));
      } else {
        rows.add(
            rows.isEmpty()
                ? row
                : row.withoutScore().as(Marked.Status.DUPLICATE, tr("A copy of {0}.", other)));
      }
    }
    return rows;
  }
}
