package cachescope.ui;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Theme;
import cachescope.lesson.Backend;
import cachescope.lesson.Course;
import cachescope.ui.classroom.Classroom;
import cachescope.ui.code.Coding;
import cachescope.ui.editor.Editing;
import cachescope.ui.keep.RunningOrder;
import cachescope.ui.model.Job;
import cachescope.ui.model.Notice;
import cachescope.ui.model.Shelf;
import cachescope.ui.model.Showing;
import cachescope.ui.model.Workbench;
import cachescope.ui.model.Worker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;

/** What the controllers of one window share. Each is given it by its constructor. */
public final class Desk {
  private final Chooser chooser;
  private final OpenFiles openFiles;
  private final Stores stores;
  private final Executor window;
  private final ObjectProperty<Predicate<List<String>>> picker =
      new SimpleObjectProperty<>(texts -> false);
  private final List<Worker> workers = new ArrayList<>();
  private final List<Runnable> onClose = new ArrayList<>();
  private final ObjectProperty<Screen> screen = new SimpleObjectProperty<>(Screen.LIBRARY);
  private final Options options;
  private final ObjectProperty<Optional<Notice>> notice =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<Optional<Shelf>> ownShelf =
      new SimpleObjectProperty<>(Optional.empty());
  private final StringProperty consoleText = new SimpleStringProperty("");
  private final Worker lessons;
  private final Covers covers = new Covers();
  private final Workbench workbench;
  private final Exports exports;
  private final Classroom classroom;
  private Optional<Editing> editing = Optional.empty();
  private Optional<Coding> coding = Optional.empty();
  private Optional<Projector> projector = Optional.empty();
  private Optional<RunningOrder> runningOrder = Optional.empty();
  private Browser browser = Browser.NONE;
  private boolean opening;

  /** {@code dataFolder} is where settings and progress are kept. */
  public Desk(Backend backend, Chooser chooser, Path dataFolder) {
    this(backend, chooser, dataFolder, Platform::runLater);
  }

  /** It makes no node, so it can be made before JavaFX has started. */
  Desk(Backend backend, Chooser chooser, Path dataFolder, Executor window) {
    this(backend, new Endings(chooser), Stores.open(dataFolder, window), window);
  }

  private Desk(Backend backend, Chooser chooser, Stores stores, Executor window) {
    this.window = window;
    lessons = worker("lessons");
    this.stores = stores;
    options = new Options(stores.settings());
    this.chooser = chooser;
    workbench =
        new Workbench(
            backend,
            lessons,
            this::tell,
            () -> screen.set(Screen.WORKSPACE),
            Optional.of(stores.trials()));
    openFiles = new OpenFiles(chooser, this::lessonFiles, this::refuse);
    exports =
        new Exports(
            openFiles,
            new Job(worker("export")),
            worker("small exports"),
            options.theme(),
            this::tell);
    classroom = new Classroom(this);
  }

  /** Loads {@code fxml/NAME.fxml}. */
  public Parent load(String name) {
    FXMLLoader loader =
        new FXMLLoader(Desk.class.getResource("/fxml/" + name + ".fxml"), new Translations());
    loader.setControllerFactory(this::controller);
    try {
      return loader.load();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Opens one lesson, or lists a folder's or several in the library. */
  public void open(List<Path> paths) {
    if (paths.size() == 1 && !Files.isDirectory(paths.get(0))) {
      workbench.open(() -> Course.open(paths.get(0)));
    } else {
      lessons.submit(
          () -> Shelf.of(paths),
          shelf -> {
            ownShelf.set(Optional.of(shelf));
            screen.set(Screen.LIBRARY);
          },
          this::refuse);
    }
  }

  /** A thread for one feature's work, so that it holds up no other's. */
  public Worker worker(String name) {
    Worker worker = Worker.named(name, window);
    workers.add(worker);
    return worker;
  }

  /** Runs tasks on the window's thread. */
  public Executor window() {
    return window;
  }

  /** Whether no worker has anything left to do. */
  public boolean idle() {
    return stores.data().idle() && workers.stream().allMatch(worker -> worker.pending().get() == 0);
  }

  public ReadOnlyIntegerProperty pendingCommands() {
    return lessons.pending();
  }

  public void tell(Notice message) {
    // The same words again must show again.
    notice.set(Optional.empty());
    notice.set(Optional.of(message));
  }

  public void use(Browser other) {
    browser = other;
  }

  /** Opens a web page, or else gives the user its address. */
  public void browse(URI address) {
    if (!browser.open(address)) {
      refuse(tr("No browser could be started. Open {0} in yours.", address));
    }
  }

  public void refuse(String message) {
    tell(Notice.error(message));
  }

  /** For what must not outlive the window, such as a server. */
  public void onClose(Runnable action) {
    onClose.add(action);
  }

  public void close() {
    clear();
    stores.data().close();
  }

  /** Closes this desk, and gives a new one with the same stores, manuscript and assignments. */
  Desk successor() {
    clear();
    Desk next = new Desk(workbench.backend().get(), chooser, stores, window);
    editing.ifPresent(old -> next.editing().succeed(old));
    next.coding = coding.map(old -> new Coding(next, Optional.of(old)));
    next.classroom.succeed(classroom);
    next.browser = browser;
    next.runningOrder = runningOrder;
    next.openFiles.succeed(openFiles);
    return next;
  }

  /** Opens what the command line names, or else the lesson that was open last. */
  void start(List<Path> paths) {
    opening = !paths.isEmpty() || stores.notebook().exists();
    if (!opening) {
      covers.start();
    }
    if (paths.isEmpty()) {
      classroom.reopenStored();
    } else {
      open(paths);
    }
  }

  /** Whether the window may well start on a lesson, and not on the library. */
  public boolean opening() {
    return opening;
  }

  /** The shipped course, as its lessons' covers. */
  public List<Shelf> covers() {
    return covers.get();
  }

  public Stores stores() {
    return stores;
  }

  /** The editor's manuscript, which a draft can replace from any screen. */
  public Editing editing() {
    if (editing.isEmpty()) {
      editing = Optional.of(new Editing(worker("editor files"), stores.drafts(), this::tell));
    }
    return editing.get();
  }

  /** The code that a student is editing. */
  public Coding coding() {
    if (coding.isEmpty()) {
      coding = Optional.of(new Coding(this, Optional.empty()));
    }
    return coding.get();
  }

  /** For the window's thread. */
  public Projector projector() {
    if (projector.isEmpty()) {
      projector = Optional.of(new Projector(this));
    }
    return projector.get();
  }

  public RunningOrder runningOrder() {
    if (runningOrder.isEmpty()) {
      runningOrder = Optional.of(new RunningOrder(stores.data()));
    }
    return runningOrder.get();
  }

  public Workbench workbench() {
    return workbench;
  }

  public Classroom classroom() {
    return classroom;
  }

  public Exports exports() {
    return exports;
  }

  public Path dataFolder() {
    return stores.data().path();
  }

  /**
   * Is offered each click on the stage first, as the texts of the box under it, and may take it.
   */
  public ObjectProperty<Predicate<List<String>>> picker() {
    return picker;
  }

  public Chooser chooser() {
    return openFiles;
  }

  public OpenFiles openFiles() {
    return openFiles;
  }

  public ObjectProperty<Screen> screen() {
    return screen;
  }

  public ObjectProperty<Theme> theme() {
    return options.theme();
  }

  public Options options() {
    return options;
  }

  public ObjectProperty<Optional<Notice>> notice() {
    return notice;
  }

  public ReadOnlyObjectProperty<Optional<Shelf>> ownShelf() {
    return ownShelf;
  }

  /** What stands in the console. Setting it offers the user a command. */
  public StringProperty consoleText() {
    return consoleText;
  }

  private List<Path> lessonFiles() {
    Stream<Path> shown =
        workbench.showing().get().flatMap(Showing::lesson).stream()
            .flatMap(place -> place.playback().lesson().files().stream());
    return Stream.concat(shown, editing.flatMap(Editing::file).stream()).toList();
  }

  private void clear() {
    onClose.forEach(Runnable::run);
    workbench.close();
  }

  private Object controller(Class<?> type) {
    try {
      return type.getConstructor(Desk.class).newInstance(this);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
