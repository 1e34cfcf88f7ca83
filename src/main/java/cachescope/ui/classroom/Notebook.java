package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.export.Output;
import cachescope.lesson.exercise.Logbook;
import cachescope.lesson.exercise.TextFile;
import cachescope.system.model.InputException;
import cachescope.ui.model.Notice;
import cachescope.ui.model.Worker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Keeps the logbook in a file. A change shows at once and is saved in the background, into the file
 * as it is by then, so a second copy of the app loses nothing. What cannot be saved is tried again
 * with the next change.
 */
public final class Notebook {
  private static final int MOST_KILOBYTES = 4096;

  private final Path file;
  private final Worker worker;
  private final Consumer<Notice> notices;
  private final List<Runnable> watchers = new ArrayList<>();
  private final Logbook sitting = new Logbook();
  private final Queue<Logbook> changes = new ConcurrentLinkedQueue<>();
  private final Queue<String> warnings = new ConcurrentLinkedQueue<>();
  private final Set<String> told = new HashSet<>();
  private Logbook known = new Logbook();
  private Logbook unsaved = new Logbook();

  Notebook(Path folder, Worker worker, Consumer<Notice> notices) {
    this.file = folder.resolve("progress.txt");
    this.worker = worker;
    this.notices = notices;
    worker.submit(
        this::load,
        stored -> {
          stored.add(sitting);
          known = stored;
          report();
          watchers.forEach(Runnable::run);
        },
        this::fail);
  }

  /** Only read it, and only on the window's thread. */
  public Logbook logbook() {
    return known;
  }

  /** Calls back now, and after each change. */
  public void watch(Runnable watcher) {
    watchers.add(watcher);
    watcher.run();
  }

  /** Runs once the file has been read. */
  void whenReady(Runnable action) {
    worker.submit(() -> true, ready -> action.run(), this::fail);
  }

  /** {@code change} writes in a blank logbook. */
  void write(Consumer<Logbook> change) {
    Logbook page = new Logbook();
    change.accept(page);
    known.add(page);
    sitting.add(page);
    changes.add(page);
    worker.submit(this::save, saved -> report(), this::fail);
    watchers.forEach(Runnable::run);
  }

  /** Saves what the worker has not got to yet. */
  void close() {
    try {
      save();
    } catch (InputException alreadyTold) {
      // The window that could say so is gone.
    }
  }

  private synchronized boolean save() {
    for (Logbook page = changes.poll(); page != null; page = changes.poll()) {
      unsaved.add(page);
    }
    if (unsaved.isBlank()) {
      return false;
    }
    Logbook stored = load();
    stored.add(unsaved);
    Output.write(file, stored.text().getBytes(UTF_8));
    unsaved = new Logbook();
    return true;
  }

  /** A damaged file is copied aside before its sound lines replace it. */
  private synchronized Logbook load() {
    Logbook stored = new Logbook();
    if (!Files.exists(file)) {
      return stored;
    }
    OptionalInt damaged =
        stored.read(file.toString(), TextFile.read(file, file.toString(), MOST_KILOBYTES));
    if (damaged.isPresent()) {
      Path copy =
          Stream.iterate(1, n -> n + 1)
              .map(n -> file.resolveSibling("progress-damaged-" + n + ".txt"))
              .filter(Predicate.not(Files::exists))
              .findFirst()
              .orElseThrow();
      try {
        Files.copy(file, copy);
      } catch (IOException e) {
        throw InputException.at(
            file.toString(),
            damaged.getAsInt(),
            tr(
                "this line is damaged, and no copy can be kept. Mend it, or make its folder"
                    + " writable."));
      }
      Output.write(file, stored.text().getBytes(UTF_8));
      warnings.add(
          tr(
              "{0}:{1}: your progress was damaged here. All that could be read is kept, and the old"
                  + " file is now {2}.",
              file, damaged.getAsInt(), copy.getFileName()));
    }
    return stored;
  }

  private void fail(String message) {
    warnings.add(tr("Your progress is kept only until the window closes. {0}", message));
    report();
  }

  /** Each step saves, so the same trouble is told only once. */
  private void report() {
    for (String warning = warnings.poll(); warning != null; warning = warnings.poll()) {
      if (told.add(warning.replaceAll("[0-9a-f-]{36}", ""))) {
        notices.accept(Notice.error(warning));
      }
    }
  }
}
