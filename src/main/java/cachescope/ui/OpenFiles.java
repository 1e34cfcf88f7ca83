package cachescope.ui;

import cachescope.export.Inputs;
import cachescope.system.model.InputException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** File dialogs that know what the window is reading, and do not let it save over any of that. */
public final class OpenFiles implements Chooser {
  private final Chooser dialogs;
  private final Supplier<List<Path>> lessons;
  private final Consumer<String> refuse;
  private final Map<String, List<Path>> byPurpose = new HashMap<>();

  /** {@code lessons} gives the files of the lessons that are open now, however they were opened. */
  OpenFiles(Chooser dialogs, Supplier<List<Path>> lessons, Consumer<String> refuse) {
    this.dialogs = dialogs;
    this.lessons = lessons;
    this.refuse = refuse;
  }

  /** Counts files as inputs, until others are read for the same purpose. */
  public void reading(String purpose, List<Path> files) {
    byPurpose.put(purpose, files);
  }

  /** Whether all these may be written. If not, the user is told why. */
  public boolean allow(List<Path> outputs) {
    return allow(outputs, inputs());
  }

  private boolean allow(List<Path> outputs, Inputs inputs) {
    try {
      outputs.forEach(inputs::protectFrom);
      return true;
    } catch (InputException e) {
      refuse.accept(e.getMessage());
      return false;
    }
  }

  @Override
  public Optional<Path> open(String title, List<String> patterns) {
    Optional<Path> file = dialogs.open(title, patterns);
    file.ifPresent(it -> reading(title, List.of(it)));
    return file;
  }

  @Override
  public Optional<Path> folder(String title) {
    return dialogs.folder(title);
  }

  @Override
  public Optional<Path> save(String title, String name) {
    return saveEdited(title, name, Optional.empty());
  }

  /** For an editor, which may replace the file that it is editing. */
  public Optional<Path> saveEdited(String title, String name, Optional<Path> edited) {
    Inputs others = edited.map(inputs()::without).orElseGet(this::inputs);
    return dialogs.save(title, name).filter(file -> allow(List.of(file), others));
  }

  void succeed(OpenFiles old) {
    byPurpose.putAll(old.byPurpose);
  }

  private Inputs inputs() {
    return new Inputs(lessons.get())
        .and(byPurpose.values().stream().flatMap(List::stream).toList());
  }
}
