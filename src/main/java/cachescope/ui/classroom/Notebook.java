package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;

import cachescope.export.Output;
import cachescope.lesson.exercise.Logbook;
import cachescope.lesson.exercise.TextFile;
import cachescope.ui.keep.DataFolder;
import cachescope.ui.keep.Saver;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/**
 * Keeps the logbook in a file. A change shows at once and is saved in the background, into the file
 * as it is by then, so a second copy of the app loses nothing.
 */
public final class Notebook {
  private static final int MOST_KILOBYTES = 4096;
  private static final String FILE = "progress.txt";

  private final DataFolder data;
  private final Path file;
  private final List<Runnable> watchers = new ArrayList<>();
  private final Logbook sitting = new Logbook();
  private final Queue<Logbook> changes = new ConcurrentLinkedQueue<>();
  private Logbook known = new Logbook();

  /** Only the saver touches it. */
  private Logbook unsaved = new Logbook();

  /** Only the data folder's worker touches it. */
  private final Logbook first = new Logbook();

  /** It starts to read the file. */
  public Notebook(DataFolder data) {
    this.data = data;
    this.file = data.path().resolve(FILE);
    data.read(
        () -> {
          Logbook stored = data.inTurn(this::load);
          first.add(stored);
          return stored;
        },
        stored -> {
          stored.add(sitting);
          known = stored;
          watchers.forEach(Runnable::run);
        });
  }

  /** Whether any progress has been stored. It does not wait for the file to be read. */
  public boolean exists() {
    return Files.exists(file);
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

  void dropWatchers() {
    watchers.clear();
  }

  /** As the file had it at first. A worker may wait for it. */
  CompletableFuture<Logbook> stored() {
    CompletableFuture<Logbook> stored = new CompletableFuture<>();
    data.read(() -> stored.complete(first), done -> {});
    return stored;
  }

  /** Runs once the file has been read. */
  void whenReady(Runnable action) {
    data.read(() -> true, ready -> action.run());
  }

  /** {@code change} writes in a blank logbook. */
  void write(Consumer<Logbook> change) {
    Logbook page = new Logbook();
    change.accept(page);
    known.add(page);
    sitting.add(page);
    changes.add(page);
    data.saver()
        .save(
            this,
            () -> data.inTurn(this::save),
            Optional.of(new Saver.Copy(FILE, () -> known.text()))
                .filter(copy -> sitting.holdsWork()));
    watchers.forEach(Runnable::run);
  }

  private Logbook save() {
    for (Logbook page = changes.poll(); page != null; page = changes.poll()) {
      unsaved.add(page);
    }
    Logbook stored = load();
    stored.add(unsaved);
    Output.keep(file, stored.text());
    unsaved = new Logbook();
    return stored;
  }

  /** A damaged file is copied aside before its sound lines replace it. */
  private Logbook load() {
    Logbook stored = new Logbook();
    if (!Files.exists(file)) {
      return stored;
    }
    OptionalInt damaged =
        stored.read(file.toString(), TextFile.read(file, file.toString(), MOST_KILOBYTES));
    if (damaged.isPresent()) {
      Path copy = DataFolder.setAside(file);
      data.warn(
          () ->
              tr(
                  "{0}:{1}: your progress was damaged here. All that could be read is kept, and the"
                      + " old file is now {2}.",
                  file, damaged.getAsInt(), copy.getFileName()));
      Output.keep(file, stored.text());
    }
    return stored;
  }
}
