package cachescope.ui.editor;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.LessonFiles;
import cachescope.lesson.LessonParser;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A lesson that is being written.
 *
 * @param id names its draft
 * @param name the name of its file, or the one to suggest for it
 * @param stored what the file held when it was last read or written, exactly
 * @param text what the editor holds, with plain line feeds and no byte order mark
 */
public record Manuscript(UUID id, String name, Optional<Path> file, String stored, String text) {
  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

  /** The least that shows each part of a lesson at work. */
  static Manuscript template() {
    String text =
        String.join(
            "\n\n",
            "# " + tr("My lesson"),
            "## " + tr("The first read"),
            tr("Ada's profile is in the database, and the cache is empty. What does a read cost?"),
            "```run\ngiven user 1 Ada\nget-user 1\nexpect miss\n```",
            "## " + tr("The second read"),
            tr("One query, which left a **copy** in the cache. What does the next read cost?"),
            "```run\nquestion second-read\npredict hit \""
                + tr("Will this read hit?")
                + "\"\nget-user 1\nexpect hit\nexpect db-reads 1\n```\n");
    return new Manuscript(UUID.randomUUID(), "my-lesson.md", Optional.empty(), text, text);
  }

  /** A request of the lesson's own that races, a rule that catches it, and a fix to set. */
  static Manuscript raceTemplate() {
    String text =
        String.join(
            "\n\n",
            "# " + tr("My lesson"),
            "## " + tr("The bug"),
            tr("A like reads the count, adds one and stores it. Two arrive at once."),
            """
            ```python run
            def like(key):
                n = cache.get(key)
                cache.set(key, n + 1)

            def counted(key, wanted):
                \"""RULE\"""
                return cache.get(key) == wanted

            def reset(key, n):
                cache.set(key, n)
            ```

            ```run silent
            reset("post", 0)
            ```

            ```run
            start A: like("post")
            start B: like("post")
            check counted("post", 2)
            expect bad 4
            play shortest
            ```\
            """
                .replace("RULE", tr("Every like is counted.")),
            "## " + tr("Your turn"),
            "```run\nfix like goal \""
                + tr("Change like() so that no schedule loses a like.")
                + "\"\n```",
            "```scene "
                + tr("Two likes at once")
                + "\n"
                + """
                reset("post", 0)
                crowd 2 L: like("post")
                check counted("post", 2)
                ```

                ```hidden
                reset("other", 5)
                crowd 3 L: like("other")
                check counted("other", 8)
                ```

                ```python solution
                def like(key):
                    cache.incr(key)
                ```
                """);
    return new Manuscript(UUID.randomUUID(), "my-lesson.md", Optional.empty(), text, text);
  }

  /** A shipped lesson gives a copy, which has no file yet. */
  static Manuscript of(Lesson.Source source) {
    return new Manuscript(
        UUID.randomUUID(),
        String.valueOf(source.path().getFileName()),
        source.shipped()
            ? Optional.empty()
            : Optional.of(source.path().toAbsolutePath().normalize()),
        source.text(),
        plain(source.text()));
  }

  static String plain(String stored) {
    return LINE_END
        .matcher(stored.startsWith(BYTE_ORDER_MARK) ? stored.substring(1) : stored)
        .replaceAll("\n");
  }

  boolean unsaved() {
    return !text.equals(plain(stored));
  }

  Manuscript with(String typed) {
    return new Manuscript(id, name, file, stored, typed);
  }

  Manuscript storedAs(Path path, String content) {
    return new Manuscript(id, String.valueOf(path.getFileName()), Optional.of(path), content, text);
  }

  /** What to write: the text with the file's byte order mark, and the ending of its first line. */
  String content() {
    if (!unsaved()) {
      return stored;
    }
    Matcher end = LINE_END.matcher(stored);
    return (stored.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "")
        + text.replace("\n", end.find() ? end.group() : "\n");
  }

  /** What messages call it. */
  String label() {
    return file.map(Path::toString).orElse(name);
  }

  /** Only a saved lesson names its file, as the workspace would reload any other from there. */
  Lesson lesson() {
    Optional<Path> home =
        file.or(
            () ->
                Course.entries().stream()
                    .map(Course.Entry::path)
                    .filter(path -> path.endsWith(name))
                    .findFirst());
    Lesson lesson =
        home.map(path -> LessonFiles.parse(label(), new Lesson.Source(path, content())))
            .orElseGet(() -> LessonParser.parse(label(), tr("My lesson"), text));
    return unsaved() ? new Lesson(lesson.file(), lesson.title(), lesson.pages()) : lesson;
  }
}
