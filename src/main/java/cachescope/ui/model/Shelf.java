package cachescope.ui.model;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.LessonFiles;
import cachescope.lesson.exercise.Quiz;
import cachescope.system.model.InputException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A titled row of the library. */
public record Shelf(String title, List<Book> books) {
  private static final int MOST_BOOKS = 200;

  /**
   * A lesson, by its cover.
   *
   * @param summary the question that it answers, or why it cannot be read
   * @param source reads it afresh
   * @param id what the student's progress in it is kept under
   * @param questions how many it asks
   * @param keys what the answers to them are kept under
   */
  public record Book(
      String number,
      String title,
      String summary,
      boolean broken,
      Supplier<Lesson> source,
      String id,
      int questions,
      List<String> keys) {
    /** A lesson that names none of its questions. */
    public Book(
        String number,
        String title,
        String summary,
        boolean broken,
        Supplier<Lesson> source,
        String id,
        int questions) {
      this(
          number,
          title,
          summary,
          broken,
          source,
          id,
          questions,
          IntStream.rangeClosed(1, questions).mapToObj(String::valueOf).toList());
    }
  }

  /**
   * What {@link Course#open} opens a lesson by, from any folder. One that is in no file has none.
   */
  public static Optional<String> idOf(Lesson lesson) {
    return Course.entries().stream()
        .map(Course.Entry::name)
        .filter(name -> lesson.file().equals(name + ".md"))
        .findFirst()
        .or(
            () ->
                Optional.of(new File(lesson.file()))
                    .filter(File::isFile)
                    .map(file -> file.toPath().toAbsolutePath().normalize().toString()));
  }

  public static List<Shelf> course() {
    return course(entry -> true);
  }

  /** Reads only some lessons whole, as that is slow. The others' books list no questions. */
  public static List<Shelf> course(Predicate<Course.Entry> whole) {
    Map<String, List<Book>> parts = new LinkedHashMap<>();
    for (Course.Entry entry : Course.entries()) {
      parts
          .computeIfAbsent(entry.part(), part -> new ArrayList<>())
          .add(
              book(
                  entry.number(),
                  entry.name(),
                  whole.test(entry) ? entry::read : entry::cover,
                  entry::read));
    }
    return parts.entrySet().stream()
        .map(part -> new Shelf(part.getKey(), part.getValue()))
        .toList();
  }

  /** The lessons in a folder of the user's, or among some files. */
  public static Shelf of(List<Path> paths) {
    List<Path> files = paths.stream().flatMap(path -> LessonFiles.under(path).stream()).toList();
    String title =
        paths.size() == 1
            ? paths.get(0).toAbsolutePath().normalize().toString()
            : tr("Your lessons");
    return new Shelf(
        files.size() > MOST_BOOKS
            ? tr("{0} (the first {1} of {2})", title, MOST_BOOKS, files.size())
            : title,
        files.stream()
            .limit(MOST_BOOKS)
            .map(
                file ->
                    book(
                        "",
                        LessonFiles.stem(file),
                        () -> LessonFiles.read(file),
                        () -> LessonFiles.read(file)))
            .toList());
  }

  private static Book book(
      String number, String name, Supplier<Lesson> cover, Supplier<Lesson> source) {
    try {
      Lesson lesson = cover.get();
      List<String> keys = Quiz.keys(lesson);
      return new Book(
          number,
          lesson.title(),
          lesson.question(),
          false,
          source,
          idOf(lesson).orElse(""),
          keys.size(),
          keys);
    } catch (InputException e) {
      return new Book(number, name, e.getMessage(), true, source, "", 0);
    }
  }
}
