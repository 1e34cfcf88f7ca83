package cachescope.ui;

import static cachescope.system.model.Messages.tr;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The system's own file dialogs, each starting in the folder where the last one ended. */
final class SystemChooser implements Chooser {
  private @Nullable Window owner;
  private File folder = new File("").getAbsoluteFile();

  void standOver(Window window) {
    owner = window;
  }

  @Override
  public Optional<Path> open(String title, List<String> patterns) {
    FileChooser dialog = dialog(title);
    dialog
        .getExtensionFilters()
        .addAll(
            new FileChooser.ExtensionFilter(String.join(", ", patterns), patterns),
            new FileChooser.ExtensionFilter(tr("All files"), "*"));
    return remember(dialog.showOpenDialog(owner));
  }

  @Override
  public Optional<Path> folder(String title) {
    DirectoryChooser dialog = new DirectoryChooser();
    dialog.setTitle(title);
    dialog.setInitialDirectory(folder.isDirectory() ? folder : null);
    return remember(dialog.showDialog(owner));
  }

  @Override
  public Optional<Path> save(String title, String name) {
    FileChooser dialog = dialog(title);
    dialog.setInitialFileName(name);
    return remember(dialog.showSaveDialog(owner));
  }

  private FileChooser dialog(String title) {
    FileChooser dialog = new FileChooser();
    dialog.setTitle(title);
    dialog.setInitialDirectory(folder.isDirectory() ? folder : null);
    return dialog;
  }

  private Optional<Path> remember(@Nullable File chosen) {
    Optional<File> file = Optional.ofNullable(chosen);
    file.map(it -> it.isDirectory() ? it : it.getParentFile()).ifPresent(it -> folder = it);
    return file.map(File::toPath);
  }
}
