package cachescope.ui.workspace;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Hotspot;
import cachescope.diagram.drawing.Rect;
import cachescope.lesson.RaceNotes;
import cachescope.lesson.command.View;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Place;
import cachescope.ui.model.Showing;
import cachescope.ui.model.Workbench;
import cachescope.ui.stage.StageView;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.event.EventHandler;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TitledPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.controlsfx.control.SegmentedButton;

/** The tabs, the stage under them, the controls that go with its view, and the keys. */
public final class WorkspaceController {

  private final Desk desk;
  private final Workbench workbench;
  private final Map<String, Parent> panels = new HashMap<>();
  private final BooleanProperty pageShown = new SimpleBooleanProperty();
  private final Presentation presentation;
  private final PageFigure figure;
  private Optional<Room> room = Optional.empty();
  private Optional<Showing> shown = Optional.empty();

  @SuppressWarnings("NullAway.Init") // made with the controls
  private ViewTabs tabs;

  private final TaskInView taskInView = new TaskInView();

  @FXML private BorderPane workspace;
  @FXML private Node side;
  @FXML private ScrollPane sidebar;
  @FXML private Label pinned;
  @FXML private Button fold;
  @FXML private Node races;
  @FXML private Node script;
  @FXML private Node tabRow;
  @FXML private Node ribbon;
  @FXML private Node bottomBar;
  @FXML private HBox topics;
  @FXML private SegmentedButton views;
  @FXML private StageView stage;
  @FXML private TitledPane controls;
  @FXML private StackPane overStage;
  @FXML private ScriptController scriptController;
  @FXML private RibbonController ribbonController;
  @FXML private TransportController transportController;
  @FXML private ConsoleController consoleController;

  public WorkspaceController(Desk desk) {
    this.desk = desk;
    this.workbench = desk.workbench();
    presentation = new Presentation(desk, this::go, this::showBeat);
    figure = new PageFigure(desk, () -> shown.ifPresent(now -> draw(now, Duration.ZERO)));
  }

  @FXML
  private void initialize() {
    stage.themeProperty().bind(desk.theme());
    stage.onCommand(workbench::run);
    Presenter presenter = new Presenter(stage, desk.options().presenting());
    room =
        Optional.of(
            new Room(desk, stage, presentation, part -> answers(part) || presenter.pick(part)));
    transportController.presentWith(presentation::step);
    desk.projector()
        .apart()
        .addListener(
            (property, old, now) -> {
              room.orElseThrow().setApart(now);
              shown.ifPresent(this::show);
            });
    desk.classroom()
        .cards()
        .addListener(
            (property, old, now) -> {
              if (desk.options().presenting().get() && shown.equals(workbench.showing().get())) {
                room.orElseThrow().show(Duration.ZERO);
              }
            });
    pageShown.bind(presenter.pageShown());
    pageShown.addListener((property, old, now) -> shown.ifPresent(this::show));
    desk.options().presenting().addListener((property, old, now) -> shown.ifPresent(this::show));
    consoleController.focused().addListener((property, old, now) -> arrange());
    overStage.getChildren().add(consoleController.hints());
    Stream.of(consoleController.hints(), ribbon).forEach(Controls::holdBack);
    Pin.keep(scriptController.current(), script.visibleProperty(), sidebar, pinned);
    tabs = new ViewTabs(workbench, topics, views);
    desk.options().commands().addListener((property, old, now) -> arrange());
    controls.expandedProperty().addListener((property, old, now) -> fillControls());
    EventHandler<KeyEvent> keys =
        new Keys(
            workbench,
            stage,
            presenter,
            transportController,
            presentation::passOverTry,
            () -> {
              Controls.present(bottomBar, true);
              workspace.getScene().getWindow().requestFocus();
              consoleController.focus();
            });
    Controls.filterKeys(workspace, keys);
    Controls.filterKeys(desk.projector().root(), keys);
    workbench.watch(this::show);
  }

  @FXML
  private void fold() {
    desk.options().commands().set(!desk.options().commands().get());
  }

  private void show(Showing now) {
    Optional<Showing> before = shown;
    shown = Optional.of(now);
    Place place = now.place();
    boolean sameRun =
        before
            .filter(old -> old.title().equals(now.title()) && old.place().view() == place.view())
            .isPresent();
    boolean onward =
        before
            .filter(
                old ->
                    now.catchingUp()
                        || old.place().board() != place.board()
                        || old.place().index() + 1 == place.index())
            .isPresent();

    stage.lens().darken();
    arrange();
    draw(now, sameRun ? transportController.moveTime(onward) : Duration.ZERO);
    if (before
        .filter(
            old ->
                old.title().equals(now.title())
                    && old.lesson()
                        .map(it -> it.stop().page())
                        .equals(now.lesson().map(it -> it.stop().page())))
        .isEmpty()) {
      sidebar.setVvalue(0);
      taskInView.turnPage();
    }
    if (now.mode() == Showing.Mode.LESSON) {
      taskInView.keep(sidebar, !place.isPastTopOfPage());
    }
    if (before.filter(old -> old.title().equals(now.title())).isEmpty()) {
      controls.setExpanded(now.mode() == Showing.Mode.SANDBOX);
    }
    controls.setText(now.mode() == Showing.Mode.LESSON ? tr("Take over") : tr("Controls"));
    fillControls();
  }

  private void draw(Showing now, Duration over) {
    if (desk.options().presenting().get()) {
      presentation.follow(now, pageShown.get() && !desk.projector().apart().get());
      room.orElseThrow().show(over);
    } else {
      Place place = now.place();
      room.orElseThrow().clear();
      StageView.Source own =
          (width, height, measure) -> place.board().stage(place.index(), width, height, measure);
      stage.show(figure.at(place).filter(it -> now.mode().isAuthors()).orElse(own), over);
    }
  }

  private void go(int index) {
    transportController.go(index);
  }

  private void showBeat() {
    stage.lens().darken();
    room.orElseThrow().show(transportController.moveTime(false));
  }

  /** On the room's screen, the stage gives way only to what the instructor calls up. */
  private void arrange() {
    boolean apart = desk.projector().apart().get();
    boolean presenting = desk.options().presenting().get() && !apart;
    boolean page = !presenting || pageShown.get();
    boolean unfolded = desk.options().commands().get();
    boolean authors = shown.filter(now -> !now.mode().isAuthors()).isEmpty();
    // One who is stuck on a challenge turns to the checker.
    boolean challenged =
        shown
            .map(Showing::place)
            .flatMap(it -> RaceNotes.challenge(it.playback(), it.stop()))
            .isPresent();
    Controls.present(races, unfolded || !authors || challenged);
    Controls.present(controls, unfolded || !authors);
    Controls.present(fold, authors);
    fold.setText((unfolded ? "−  " : "+  ") + tr("Commands and controls"));
    shown.ifPresent(now -> tabs.show(now, unfolded || now.mode() == Showing.Mode.SANDBOX));
    Controls.present(side, page);
    ribbonController.wanted().set(!page || apart);
    Controls.present(tabRow, !presenting && tabs.offersChoice());
    Controls.present(bottomBar, !presenting || consoleController.focused().get());
  }

  /** A panel is made when it is first looked at. */
  private void fillControls() {
    if (controls.isExpanded()) {
      shown.ifPresent(
          now ->
              controls.setContent(panels.computeIfAbsent(panelOf(now.place().view()), desk::load)));
    }
  }

  /** The view's own panel, or else its topic's, or else the Path view's. */
  private static String panelOf(View view) {
    return Stream.of(view.word(), view.topic().name().toLowerCase(Locale.ROOT))
        .map(name -> "panels/" + name)
        .filter(name -> Desk.class.getResource("/fxml/" + name + ".fxml") != null)
        .findFirst()
        .orElse("panels/path");
  }

  /** A click on a row answers for the machine that holds it. */
  private boolean answers(Rect part) {
    Drawing drawing = stage.drawing();
    return !drawing.regions().contains(part)
        && Stream.concat(
                Stream.of(part), drawing.hotspotAt(part.centre()).map(Hotspot::area).stream())
            .anyMatch(area -> desk.picker().get().test(drawing.textsIn(area)));
  }
}
