package cachescope.ui.shell;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Theme;
import cachescope.export.SlideExport;
import cachescope.export.web.WebExport;
import cachescope.lesson.Backend;
import cachescope.system.model.Lang;
import cachescope.system.store.Engine;
import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.control.Controls;
import cachescope.ui.control.JobBar;
import cachescope.ui.keep.KeptController;
import cachescope.ui.model.Place;
import cachescope.ui.model.Showing;
import cachescope.ui.model.Workbench;
import cachescope.ui.stage.Fonts;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** The top bar, the screen under it, and the keys that work on every screen. */
public final class MainController {

  private final Desk desk;

  private Optional<Node> keys = Optional.empty();

  private final Screens screens;

  @FXML private BorderPane frame;
  @FXML private StackPane window;
  @FXML private VBox header;
  @FXML private HBox topBar;
  @FXML private Button present;
  @FXML private CheckMenuItem reducedMotion;
  @FXML private CheckMenuItem secondScreen;
  @FXML private Label crumb;
  @FXML private MenuButton tools;
  @FXML private MenuButton teach;
  @FXML private MenuButton settings;
  @FXML private MenuButton export;
  @FXML private MenuButton database;
  @FXML private CheckMenuItem dark;
  @FXML private CheckMenuItem commands;
  @FXML private Button sandbox;
  @FXML private ProgressIndicator busy;
  @FXML private JobBar exporting;

  @FXML private HBox notice;

  @FXML private MenuItem openKept;
  @FXML private KeptController keptController;

  public MainController(Desk desk) {
    this.desk = desk;
    screens = new Screens(desk);
  }

  @FXML
  private void initialize() {
    frame.centerProperty().bind(screens.shown());
    Workbench workbench = desk.workbench();
    listTools();
    for (Engine engine : Engine.values()) {
      database.getItems().add(Controls.item(engine.title(), () -> workbench.use(engine)));
    }
    database
        .textProperty()
        .bind(
            workbench
                .backend()
                .map(
                    on ->
                        on.engine().title() + (on.memcached().isPresent() ? " + memcached" : "")));
    export.disableProperty().bind(desk.screen().isNotEqualTo(Screen.WORKSPACE));
    // In a narrow window the title gives way, and no button does.
    topBar.getChildren().stream()
        .filter(ButtonBase.class::isInstance)
        .forEach(button -> ((Region) button).setMinWidth(Region.USE_PREF_SIZE));
    for (Lang lang : Lang.values()) {
      RadioMenuItem item = new RadioMenuItem(lang.title());
      item.setSelected(lang == Lang.current());
      // Looking for a Chinese font is slow, so it waits until the menu opens.
      settings
          .showingProperty()
          .addListener(
              (property, old, now) ->
                  Fonts.familyFor(lang.title())
                      .ifPresent(family -> item.setStyle("-fx-font-family: '" + family + "';")));
      item.setOnAction(event -> desk.options().lang().set(Optional.of(lang)));
      settings.getItems().add(item);
    }
    openKept.disableProperty().bind(keptController.nothingKept());
    exporting.follow(desk.exports().job());
    dark.selectedProperty()
        .addListener((property, old, on) -> desk.theme().set(on ? Theme.DARK : Theme.LIGHT));
    desk.theme().addListener((property, old, theme) -> dark.setSelected(theme == Theme.DARK));
    dark.setSelected(desk.theme().get() == Theme.DARK);
    reducedMotion.selectedProperty().bindBidirectional(desk.options().reducedMotion());
    secondScreen.selectedProperty().bindBidirectional(desk.projector().wanted());
    desk.options().presenting().addListener((property, old, on) -> Controls.present(topBar, !on));
    Controls.filterKeys(window, this::press);
    window.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> hideKeys());
    showWhenSlow();
    desk.screen()
        .addListener(
            (property, old, screen) -> {
              dismiss();
              show(screen);
            });
    workbench.watch(now -> refresh());
    commands.selectedProperty().bindBidirectional(desk.options().commands());
    commands.selectedProperty().addListener((property, old, now) -> refresh());
    refresh();
    Stream.of(sandbox, tools, database, present).forEach(Controls::holdBack);

    notice.translateYProperty().bind(header.heightProperty().add(12));

    if (desk.opening()) {
      screens.begin();
    } else {
      show(desk.screen().get());
    }

    Stream.of(notice, exporting, busy).forEach(Controls::holdBack);
  }

  @FXML
  private void showLibrary() {
    desk.screen().set(Screen.LIBRARY);
    // While the first lesson is on its way, that is no change.
    screens.show(Screen.LIBRARY);
  }

  @FXML
  private void openLesson() {
    desk.chooser()
        .open(tr("Open a lesson"), List.of("*.md"))
        .ifPresent(file -> desk.open(List.of(file)));
  }

  @FXML
  private void openFolder() {
    desk.chooser()
        .folder(tr("Open a folder of lessons"))
        .ifPresent(folder -> desk.open(List.of(folder)));
  }

  @FXML
  private void openKept() {
    keptController.recall();
  }

  @FXML
  private void openSandbox() {
    desk.workbench().openSandbox();
  }

  @FXML
  private void edit() {
    desk.screen().set(Screen.EDITOR);
  }

  @FXML
  private void togglePresenting() {
    boolean possible = shown().isPresent() || desk.screen().get() == Screen.LOAD;
    desk.options().presenting().set(!desk.options().presenting().get() && possible);
  }

  @FXML
  private void showKeys() {
    hideKeys();
    keys = Optional.of(desk.load("keys"));
    keys.ifPresent(window.getChildren()::add);
  }

  @FXML
  private void copyStep() {
    shown()
        .ifPresent(
            place -> desk.exports().copy(measure -> place.board().slide(place.index(), measure)));
  }

  @FXML
  private void saveStep() {
    shown()
        .ifPresent(
            place ->
                desk.exports()
                    .save(
                        SlideExport.fileName(place.tour(), place.tour().stepsAt(place.index())),
                        measure -> place.board().slide(place.index(), measure)));
  }

  @FXML
  private void saveAll() {
    shown().ifPresent(place -> desk.exports().saveAll(place.board()));
  }

  @FXML
  private void exportAs() {
    desk.screen().set(Screen.EXPORT);
  }

  /** A try is a part of its lesson's page. */
  @FXML
  private void savePage() {
    desk.workbench()
        .showing()
        .get()
        .map(
            now -> now.lesson().filter(it -> now.mode().isAuthors()).orElse(now.place()).playback())
        .ifPresent(run -> desk.exports().savePage(run.lesson(), run.trace().engine()));
  }

  @FXML
  private void saveCourse() {
    desk.exports().saveSite(WebExport::ofCourse, desk.workbench().backend().get().engine());
  }

  @FXML
  private void saveFolder() {
    desk.exports().saveFolderAsSite(desk.workbench().backend().get().engine());
  }

  @FXML
  private void dragOver(DragEvent event) {
    if (event.getDragboard().hasFiles()) {
      event.acceptTransferModes(TransferMode.COPY);
    }
  }

  @FXML
  private void drop(DragEvent event) {
    List<Path> paths = event.getDragboard().getFiles().stream().map(File::toPath).toList();
    event.setDropCompleted(!paths.isEmpty());
    if (!paths.isEmpty()) {
      desk.open(paths);
    }
  }

  private void listTools() {
    Function<Screen, MenuItem> item =
        tool -> Controls.item(tool.title(), () -> desk.screen().set(tool));
    tools.getItems().setAll(Screen.forStudents().stream().map(item).toList());
    teach
        .getItems()
        .addAll(
            1,
            Screen.tools().stream()
                .filter(tool -> tool != Screen.EDITOR && !Screen.forStudents().contains(tool))
                .map(item)
                .toList());
  }

  private void dismiss() {
    desk.notice().set(Optional.empty());
  }

  private void hideKeys() {
    keys.ifPresent(window.getChildren()::remove);
    keys = Optional.empty();
  }

  /** The keys that work on every screen. */
  private void press(KeyEvent event) {
    boolean pressed = event.getEventType() == KeyEvent.KEY_PRESSED;
    boolean typing =
        event.getTarget() instanceof Node node
            && (node instanceof TextInputControl || node.getInputMethodRequests() != null);
    if (pressed && keys.isPresent()) {
      hideKeys();
    } else if (pressed && event.getCode() == KeyCode.F5) {
      togglePresenting();
    } else if (pressed && event.getCode() == KeyCode.L && event.isShortcutDown()) {
      showLibrary();
    } else if (pressed && event.getCode() == KeyCode.ESCAPE && notice.isVisible()) {
      dismiss();
    } else if (!typing && (event.getCharacter().equals("?") || event.getCharacter().equals("？"))) {
      showKeys();
    } else {
      return;
    }
    event.consume();
  }

  private Optional<Place> shown() {
    return desk.workbench().place().filter(place -> desk.screen().get() == Screen.WORKSPACE);
  }

  /** A spinner that flickered at each command would only distract. */
  private void showWhenSlow() {
    PauseTransition patience = new PauseTransition(Duration.millis(250));
    patience.setOnFinished(event -> busy.setVisible(true));
    desk.pendingCommands()
        .addListener(
            (property, old, pending) -> {
              if (pending.intValue() == 0) {
                patience.stop();
                busy.setVisible(false);
              } else {
                patience.play();
              }
            });
  }

  private void show(Screen screen) {
    desk.options().presenting().set(false);
    screens.show(screen);
    refresh();
  }

  private void refresh() {
    Screen screen = desk.screen().get();
    String title =
        screen == Screen.WORKSPACE
            ? desk.workbench().showing().get().map(Showing::title).orElse("")
            : screen.title();
    crumb.setText(screen == Screen.LIBRARY ? "" : "›   " + title);
    offer(screen);
  }

  /**
   * The bar has only the buttons that are of use on a screen. The library lists the tools itself.
   */
  private void offer(Screen screen) {
    Controls.present(sandbox, screen != Screen.LIBRARY);
    Controls.present(tools, screen != Screen.LIBRARY);
    Controls.present(export, screen == Screen.WORKSPACE);
    Controls.present(present, screen == Screen.WORKSPACE || screen == Screen.LOAD);
    Backend backend = desk.workbench().backend().get();
    boolean studying =
        screen == Screen.WORKSPACE
            ? desk.workbench()
                .showing()
                .get()
                .filter(now -> now.mode() == Showing.Mode.SANDBOX)
                .isEmpty()
            : List.of(Screen.LIBRARY, Screen.PRACTICE, Screen.GLOSSARY).contains(screen);
    Controls.present(
        database,
        !studying
            || commands.isSelected()
            || backend.engine() != Engine.H2
            || backend.memcached().isPresent());
  }
}
