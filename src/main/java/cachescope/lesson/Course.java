package cachescope.lesson;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.system.model.Lang;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/** The lessons that are shipped inside the jar. */
public final class Course {
  private static final String FOLDER = "lessons/en";

  /** The parts of the course, by their first lesson. */
  private static final NavigableMap<Integer, String> PARTS =
      new TreeMap<>(
          Map.of(
              0,
              msg("The user system"),
              9,
              msg("Keeping cache and database in agreement"),
              19,
              msg("Eviction"),
              24,
              msg("Scaling"),
              29,
              msg("Bugs from the field")));

  private static final List<Entry> ENTRIES = list();

  /** A shipped lesson. Its file is named {@code NN-slug.md}. */
  public record Entry(Path path) {
    public String name() {
      return LessonFiles.stem(path);
    }

    public String number() {
      return name().substring(0, 2);
    }

    public String part() {
      return tr(requireNonNull(PARTS.floorEntry(Integer.parseInt(number()))).getValue());
    }

    /** In the language in force. */
    public Lesson read() {
      return LessonFiles.read(translation(), name() + ".md");
    }

    /** Only what comes before its first commands, which is read in a fraction of the time. */
    public Lesson cover() {
      Path file = translation();
      String opening = StringUtils.substringBefore(LessonFiles.text(file), "\n```");
      return LessonFiles.parse(name() + ".md", new Lesson.Source(file, opening));
    }

    private Path translation() {
      Path own =
          path.resolveSibling("../" + Lang.current().word() + "/" + name() + ".md").normalize();
      return Files.exists(own) ? own : path;
    }
  }

  private Course() {}

  public static List<Entry> entries() {
    return ENTRIES;
  }

  /** It has a folder for each language, and the glossary's. */
  static Path folder() {
    return requireNonNull(requireNonNull(ENTRIES.get(0).path().getParent()).getParent());
  }

  /** The lesson that a user means by a path that does not exist: "02", or "02-hit-and-miss". */
  public static Optional<Entry> named(Path path) {
    String word = path.toString();
    return Files.exists(path)
        ? Optional.empty()
        : ENTRIES.stream()
            .filter(
                entry ->
                    entry.name().equals(word)
                        || entry.number().equals(word)
                        || entry.number().equals("0" + word))
            .findFirst();
  }

  /** The shipped lesson that follows one, if that is a shipped one too. */
  public static Optional<Entry> after(Lesson lesson) {
    return ENTRIES.stream()
        .dropWhile(entry -> !lesson.file().equals(entry.name() + ".md"))
        .skip(1)
        .findFirst();
  }

  /** A shipped lesson in the language in force. Any other stays as it is. */
  public static Lesson translated(Lesson lesson) {
    return ENTRIES.stream()
        .filter(
            entry ->
                lesson.file().equals(entry.name() + ".md")
                    && Files.notExists(Path.of(lesson.file())))
        .findFirst()
        .map(Entry::read)
        .orElse(lesson);
  }

  /** The file at a path, or else the shipped lesson of that name. */
  public static Lesson open(Path path) {
    return named(path).map(Entry::read).orElseGet(() -> LessonFiles.read(path));
  }

  private static List<Entry> list() {
    try {
      // A linked runtime finds files only, so the folder is reached from one beside it.
      URI beside = requireNonNull(Course.class.getResource("/cachescope.properties")).toURI();
      // The jar's file system stays open for as long as the app runs.
      Path root =
          beside.getScheme().equals("jar")
              ? FileSystems.newFileSystem(beside, Map.of()).getPath(FOLDER)
              : Path.of(beside).resolveSibling(FOLDER);
      return LessonFiles.under(root).stream().map(Entry::new).toList();
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("the shipped lessons cannot be read", e);
    }
  }
}
