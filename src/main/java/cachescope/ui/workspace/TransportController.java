package cachescope.ui.workspace;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Reading;
import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Place;
import cachescope.ui.model.Showing;
import cachescope.ui.model.Workbench;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.animation.PauseTransition;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.util.Duration;

/** Back, Play, Next, the speed and the scrubber. */
public final class TransportController {
  private static final List<Double> SPEEDS = List.of(0.5, 1.0, 2.0, 4.0);
  private static final double MOVE_MILLIS = 750;
  private static final double JUMP_MILLIS = 220;

  /** Long enough to read a caption. */
  private static final double PLAY_MILLIS = 3000;

  /** The user has just asked for these steps, and is waiting for their end. */
  private static final double CATCH_UP_MILLIS = 1100;

  private final Desk desk;
  private final Workbench workbench;
  private final PauseTransition timer = new PauseTransition();
  private IntConsumer presenter = stops -> {};
  private boolean playing;
  private double speed = 1;
  private String nextText = "";

  @FXML private Button back;
  @FXML private Button play;
  @FXML private Button next;
  @FXML private MenuButton speeds;
  @FXML private Scrubber scrubber;
  @FXML private Label counter;

  public TransportController(Desk desk) {
    this.desk = desk;
    this.workbench = desk.workbench();
  }

  @FXML
  private void initialize() {
    nextText = next.getText();
    for (double choice : SPEEDS) {
      String title = BigDecimal.valueOf(choice).stripTrailingZeros().toPlainString() + "×";
      speeds
          .getItems()
          .add(
              Controls.item(
                  title,
                  () -> {
                    speed = choice;
                    speeds.setText(title);
                  }));
    }
    scrubber.onMoved(this::go);
    timer.setOnFinished(event -> workbench.advance());
    desk.screen()
        .addListener(
            (property, old, now) -> {
              if (now != Screen.WORKSPACE) {
                playing = false;
                workbench.move(0);
                workbench.showing().get().ifPresent(this::show);
              }
            });
    desk.options()
        .presenting()
        .addListener((property, old, now) -> workbench.showing().get().ifPresent(this::show));
    workbench.watch(this::show);
  }

  @FXML
  private void back() {
    step(-1);
  }

  @FXML
  private void next() {
    step(1);
  }

  @FXML
  void togglePlay() {
    workbench
        .showing()
        .get()
        .ifPresent(
            now -> {
              if (playing || now.catchingUp()) {
                go(now.place().index());
              } else {
                playing = true;
                workbench.jump(now.place().atEnd() ? 0 : now.place().index() + 1);
                workbench.showing().get().ifPresent(this::show);
              }
            });
  }

  /** While presenting, Next and Back are another's, as a stop may then have several beats. */
  void presentWith(IntConsumer stepper) {
    presenter = stepper;
  }

  void step(int stops) {
    if (desk.options().presenting().get()) {
      presenter.accept(stops);
    } else if (stops > 0
        && workbench.showing().get().filter(TransportController::endsTry).isPresent()) {
      workbench.returnToLesson();
    } else {
      workbench.place().ifPresent(place -> go(place.index() + stops));
    }
  }

  private static boolean endsTry(Showing now) {
    return now.mode() == Showing.Mode.TRY && now.place().atEnd();
  }

  /** Whether the reader has a question to answer here, or a conclusion to read. */
  private boolean holdsReader(Place place) {
    return Reading.at(place.tour(), place.index()).fresh() > 0
        || desk.classroom().cards().get().stream()
            .anyMatch(card -> card.question().asked() == place.stop().ordinal());
  }

  /** Any move by hand ends playing. */
  void go(int index) {
    playing = false;
    workbench.jump(index);
    workbench.showing().get().ifPresent(this::show);
  }

  /** How long the stage should take over a step onward, or over any other move. */
  Duration moveTime(boolean onward) {
    return desk.options().reducedMotion().get()
        ? Duration.ZERO
        : Duration.millis((onward ? MOVE_MILLIS : JUMP_MILLIS) / speed);
  }

  private void show(Showing now) {
    Place place = now.place();
    playing = playing && !place.atEnd() && !holdsReader(place);
    boolean presenting = desk.options().presenting().get();
    back.setDisable(place.index() == 0 && !presenting);
    next.setDisable(place.atEnd() && !endsTry(now) && !presenting);
    next.setText(endsTry(now) ? tr("Back to the lesson") : nextText);
    play.setDisable(place.lastIndex() == 0);
    play.setText(playing || now.catchingUp() ? tr("Pause") : tr("Play"));
    // With room for the widest count, so that the scrubber beside it keeps still.
    counter.setStyle(
        "-fx-min-width: " + (1 + 1.3 * String.valueOf(place.tour().steps()).length()) + "em;");
    counter.setText(place.tour().stepsAt(place.index()) + " / " + place.tour().steps());
    scrubber.show(place);
    timer.stop();
    if (playing || now.catchingUp()) {
      timer.setDuration(
          Duration.millis((now.catchingUp() ? CATCH_UP_MILLIS : PLAY_MILLIS) / speed));
      timer.playFromStart();
    }
  }
}
