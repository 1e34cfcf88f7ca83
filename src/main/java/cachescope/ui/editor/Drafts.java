package cachescope.ui.editor;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.export.Output;
import cachescope.lesson.LessonFiles;
import cachescope.system.model.InputException;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Unsaved work, a file for each manuscript. So opening another lesson, or a second copy of the app,
 * replaces nothing.
 */
final class Drafts {
  private static final String FORMAT = "1";
  private static final String ENDING = ".draft";

  /** A manuscript, and when it was last changed. */
  record Draft(Manuscript manuscript, Instant changed) {}

  /** The drafts, the latest first, and the files that are damaged or in a later format. */
  record Found(List<Draft> drafts, List<Path> unreadable) {}

  private final Path folder;

  /** What is not on the disk yet. It stays here for as long as writing fails. */
  private final Map<UUID, Manuscript> waiting = new ConcurrentHashMap<>();

  Drafts(Path dataFolder) {
    folder = dataFolder.resolve("drafts");
  }

  /** Touches no file, so the window's thread may call it at each key. */
  void note(Manuscript manuscript) {
    waiting.put(manuscript.id(), manuscript);
  }

  /** Writes what was noted. A manuscript that is saved loses its draft. */
  synchronized void flush() {
    for (Manuscript manuscript : List.copyOf(waiting.values())) {
      if (manuscript.unsaved()) {
        Output.write(path(manuscript.id()), encode(manuscript));
      } else {
        delete(manuscript.id());
      }
      waiting.remove(manuscript.id(), manuscript);
    }
  }

  synchronized void discard(UUID id) {
    waiting.remove(id);
    delete(id);
  }

  synchronized Found find() {
    Map<UUID, Draft> drafts = new HashMap<>();
    List<Path> unreadable = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*" + ENDING)) {
        for (Path file : files) {
          read(file)
              .ifPresentOrElse(
                  it -> drafts.put(it.manuscript().id(), it), () -> unreadable.add(file));
        }
      } catch (IOException e) {
        unreadable.add(folder);
      }
    }
    waiting.forEach((id, manuscript) -> drafts.put(id, new Draft(manuscript, Instant.now())));
    return new Found(
        drafts.values().stream()
            .filter(draft -> draft.manuscript().unsaved())
            .sorted(Comparator.comparing(Draft::changed).reversed())
            .toList(),
        unreadable);
  }

  private Path path(UUID id) {
    return folder.resolve(id + ENDING);
  }

  private void delete(UUID id) {
    try {
      if (Files.exists(path(id))) {
        Files.delete(path(id));
      }
    } catch (IOException e) {
      throw new InputException(
          tr("The draft {0} cannot be removed. Check its permissions.", path(id)));
    }
  }

  private static byte[] encode(Manuscript manuscript) {
    Properties fields = new Properties();
    fields.setProperty("format", FORMAT);
    fields.setProperty("name", manuscript.name());
    manuscript.file().ifPresent(file -> fields.setProperty("file", file.toString()));
    fields.setProperty("stored", manuscript.stored());
    fields.setProperty("text", manuscript.text());
    StringWriter out = new StringWriter();
    try {
      fields.store(out, "A draft of a CacheScope lesson");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString().getBytes(UTF_8);
  }

  private static Optional<Draft> read(Path file) {
    try (Reader in = Files.newBufferedReader(file, UTF_8)) {
      Properties fields = new Properties();
      fields.load(in);
      String name = fields.getProperty("name");
      String stored = fields.getProperty("stored");
      String text = fields.getProperty("text");
      if (!FORMAT.equals(fields.getProperty("format"))
          || name == null
          || stored == null
          || text == null) {
        return Optional.empty();
      }
      Optional<Path> lesson = Optional.ofNullable(fields.getProperty("file")).map(Path::of);
      return Optional.of(
          new Draft(
              new Manuscript(UUID.fromString(LessonFiles.stem(file)), name, lesson, stored, text),
              Files.getLastModifiedTime(file).toInstant()));
    } catch (IOException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }
}
