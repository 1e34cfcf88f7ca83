package cachescope.ui;

import cachescope.ui.classroom.Notebook;
import cachescope.ui.editor.Drafts;
import cachescope.ui.editor.Manuscript;
import cachescope.ui.keep.DataFolder;
import cachescope.ui.keep.Drawer;
import cachescope.ui.keep.SettingsFile;
import cachescope.ui.model.Trial;
import cachescope.ui.model.Worker;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/**
 * All that is kept in the data folder. It outlives a desk, so a change of language loses nothing
 * that the disk has not taken.
 */
public record Stores(
    DataFolder data,
    SettingsFile settings,
    Notebook notebook,
    Drawer<Trial> trials,
    Drawer<Manuscript> drafts) {
  private static final int RETRY_SECONDS = 3;

  /** Only the settings are read on the calling thread. */
  public static Stores open(DataFolder data) {
    return new Stores(
        data,
        new SettingsFile(data),
        new Notebook(data),
        new Drawer<>(data, Trial.FORMAT),
        new Drawer<>(data, new Drafts()));
  }

  static Stores open(Path folder, Executor window) {
    return open(
        new DataFolder(
            folder,
            Worker.named("data folder", window),
            CompletableFuture.delayedExecutor(RETRY_SECONDS, TimeUnit.SECONDS, Runnable::run)));
  }
}
