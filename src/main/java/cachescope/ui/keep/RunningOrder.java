package cachescope.ui.keep;

import cachescope.export.Output;
import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.exercise.Header;
import cachescope.lesson.exercise.TextFile;
import cachescope.ui.model.Shelf;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The lessons that an instructor has chosen to present, in order. Each is kept by its id. */
public final class RunningOrder {
  public static final int MOST_LESSONS = 200;

  private static final String KIND = "order";
  private static final int VERSION = 1;
  private static final int MOST_KILOBYTES = 1024;

  private final DataFolder data;
  private final Path file;
  private final ObjectProperty<List<String>> lessons = new SimpleObjectProperty<>(List.of());

  /** The file is read in the background. */
  public RunningOrder(DataFolder data) {
    this.data = data;
    file = data.path().resolve("running-order.txt");
    data.read(this::read, lessons::set);
  }

  /** Each is what {@link Shelf#idOf} gives. */
  public ReadOnlyObjectProperty<List<String>> lessons() {
    return lessons;
  }

  public void set(List<String> ids) {
    List<String> kept = ids.stream().distinct().limit(MOST_LESSONS).toList();
    lessons.set(kept);
    data.saver().save(this, () -> write(kept), Optional.empty());
  }

  /**
   * The id of what follows a lesson: in this order if it is here, or else on the user's own shelf
   * if it is there, or else in the course.
   */
  public Optional<String> after(Lesson lesson, Optional<Shelf> own) {
    String id = Shelf.idOf(lesson).orElse("");
    List<String> shelved =
        own.stream()
            .flatMap(shelf -> shelf.books().stream())
            .map(Shelf.Book::id)
            .filter(it -> !it.isEmpty())
            .toList();
    return Stream.of(
            lessons.get(), shelved, Course.entries().stream().map(Course.Entry::name).toList())
        .filter(list -> list.contains(id))
        .findFirst()
        .flatMap(list -> list.stream().skip(list.indexOf(id) + 1L).findFirst());
  }

  /** A shipped lesson's number and title, or the name of a file. */
  public static String title(String id) {
    return Course.entries().stream()
        .filter(entry -> entry.name().equals(id))
        .map(entry -> entry.number() + "  " + entry.cover().title())
        .findFirst()
        .orElseGet(() -> new File(id).getName());
  }

  public static Lesson open(String id) {
    return Course.open(Path.of(id));
  }

  private List<String> read() {
    if (!Files.exists(file)) {
      return List.of();
    }
    List<String> lines = TextFile.read(file, file.toString(), MOST_KILOBYTES).lines().toList();
    if (lines.isEmpty() || !Header.opens(file.toString(), 1, lines.get(0), KIND, VERSION)) {
      return List.of();
    }
    return lines.stream()
        .skip(1)
        .filter(line -> !line.isBlank() && line.indexOf(0) < 0)
        .distinct()
        .limit(MOST_LESSONS)
        .toList();
  }

  private void write(List<String> ids) {
    read(); // It refuses a later release's file, which must not be replaced.
    Output.keep(file, Header.line(KIND, VERSION) + "\n" + String.join("\n", ids) + "\n");
  }
}
