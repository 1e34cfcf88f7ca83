package cachescope.ui.workspace;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.Rect;
import cachescope.diagram.talk.Beat;
import cachescope.diagram.talk.Staging;
import cachescope.lesson.exercise.Prediction;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.stage.StageView;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.RowConstraints;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/**
 * What the instructor has in the stage's place while the room has its own screen: a copy of what
 * the room sees, what comes next, the answers, and the time.
 */
final class Lectern extends VBox {
  private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT);

  private final StageView copy = new StageView();
  private final StageView next = new StageView();
  private final Label wayOn = Controls.label("", "strong", "way-on");
  private final VBox answers = new VBox();
  private final Label clock = Controls.label("", "headline", "clock");
  private final Timeline ticks = new Timeline(new KeyFrame(Duration.seconds(1), event -> tick()));
  private Instant started = Instant.now();

  Lectern(Desk desk, Predicate<Rect> picker) {
    setId("lectern");
    copy.setId("roomCopy");
    next.setId("nextBeat");
    copy.onCommand(desk.workbench()::run);
    copy.onPick(picker);
    next.setMouseTransparent(true);
    next.setFocusTraversable(false);
    Stream.of(copy, next).forEach(view -> view.themeProperty().bind(desk.theme()));
    ticks.setCycleCount(Animation.INDEFINITE);
    desk.onClose(ticks::stop);

    clock.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(clock, Priority.ALWAYS);
    HBox bar =
        new HBox(
            clock,
            button(tr("Restart the clock"), this::start),
            button(tr("Swap screens"), desk.projector()::swap),
            button(tr("End"), () -> desk.options().presenting().set(false)));
    bar.getStyleClass().add("row");

    answers.getStyleClass().add("column");
    ScrollPane told = new ScrollPane(answers);
    told.setFitToWidth(true);
    GridPane grid = new GridPane();
    grid.addRow(
        0, titled(tr("THE ROOM SEES"), copy), titled(tr("NEXT"), new StackPane(next, wayOn)));
    grid.add(titled(tr("THE ANSWER"), told), 0, 1, 2, 1);
    for (double share : new double[] {60, 40}) {
      ColumnConstraints column = new ColumnConstraints();
      column.setPercentWidth(share);
      grid.getColumnConstraints().add(column);
      RowConstraints row = new RowConstraints();
      row.setPercentHeight(share);
      grid.getRowConstraints().add(row);
    }
    grid.setMinSize(0, 0);
    VBox.setVgrow(grid, Priority.ALWAYS);
    getChildren().addAll(bar, grid);
  }

  /** Counts the time from now. */
  void start() {
    started = Instant.now();
    ticks.playFromStart();
    tick();
  }

  /** The keys then step, and press no button. */
  @Override
  public void requestFocus() {
    copy.requestFocus();
  }

  void stop() {
    ticks.stop();
  }

  /** The same drawing, so that a click on it means what it would on the room's screen. */
  void mirror(Drawing drawing) {
    copy.setLeast(drawing.width(), drawing.height());
    copy.show((width, height, measure) -> drawing, Duration.ZERO);
  }

  void show(Presentation presentation) {
    Optional<Beat> upcoming = presentation.upcoming();
    Staging staging = presentation.staging();
    next.setLeast(Staging.WIDTH, Staging.HEIGHT);
    next.show(
        (width, height, measure) ->
            upcoming
                .map(beat -> staging.draw(beat, Staging.WIDTH, Staging.HEIGHT, measure).drawing())
                .orElse(Drawing.BLANK),
        Duration.ZERO);
    Controls.say(wayOn, upcoming.isPresent() ? "" : presentation.wayOn());
    answers.getChildren().clear();
    for (Prediction question : presentation.openQuestions()) {
      answers
          .getChildren()
          .addAll(
              Controls.label(question.prompt(), "muted"),
              Controls.label("✓ " + question.label(question.answer()), "strong", "key"),
              Controls.label(question.reason()));
    }
    if (answers.getChildren().isEmpty()) {
      answers.getChildren().add(Controls.label(tr("No question is open."), "muted"));
    }
  }

  private void tick() {
    long seconds = java.time.Duration.between(started, Instant.now()).toSeconds();
    clock.setText(
        tr(
            "{0}  ·  {1} so far",
            LocalTime.now(ZoneId.systemDefault()).format(TIME),
            String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)));
  }

  /** It never takes the focus, where a clicker's Space or Enter would press it. */
  private static Button button(String text, Runnable action) {
    Button button = Controls.button(text, action);
    button.setFocusTraversable(false);
    button.setMinWidth(USE_PREF_SIZE);
    return button;
  }

  private static Node titled(String title, Node content) {
    VBox box = new VBox(Controls.label(title, "eyebrow"), content);
    VBox.setVgrow(content, Priority.ALWAYS);
    box.setMinSize(0, 0);
    box.setPrefSize(0, 0);
    box.getStyleClass().add("part");
    return box;
  }
}
