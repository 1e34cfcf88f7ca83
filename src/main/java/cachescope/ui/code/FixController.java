package cachescope.ui.code;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Attempt;
import cachescope.lesson.command.CodeBlock;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.control.JobBar;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** The student's code, beside the verdict of each scene and rule on it. */
public final class FixController {
  private final Coding coding;
  private final SourcePane pane;
  private final SourceArea source;
  private final Latest reading;
  private final PauseTransition pause = new PauseTransition(Duration.millis(400));

  /** Why the text as it stands cannot be tried. */
  private Optional<Attempt.Flaw> refusal = Optional.empty();

  private Optional<FixTask> loaded = Optional.empty();

  @FXML private VBox fixSheet;
  @FXML private Label sheetGoal;
  @FXML private StackPane overCode;
  @FXML private Label codeProblem;
  @FXML private Label fixVerdict;
  @FXML private VBox scenes;
  @FXML private VBox solution;
  @FXML private Button checkCode;
  @FXML private Button resetCode;
  @FXML private Button showSolution;
  @FXML private JobBar checking;

  public FixController(Desk desk) {
    coding = desk.coding();
    pane = new SourcePane(desk, "code", LineKind.PYTHON);
    source = pane.source();
    reading = new Latest(desk.worker("code"), desk::refuse);
    desk.onClose(pause::stop);
  }

  @FXML
  private void initialize() {
    overCode.getChildren().add(pane);
    source.area().setAccessibleText(tr("Your code"));
    checking.follow(coding.job());
    checkCode.disableProperty().bind(coding.job().running());
    pause.setOnFinished(event -> read());
    source
        .area()
        .textProperty()
        .addListener(
            (property, old, text) -> {
              refusal = Optional.empty();
              coding.type(text);
              pause.playFromStart();
            });
    fixSheet.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER && event.isShortcutDown()) {
            check();
            event.consume();
          }
        });
    coding.attempt().addListener((property, old, now) -> showScenes());
    coding.watch(this::show);
  }

  @FXML
  private void check() {
    source.area().requestFocus();
    coding.check();
  }

  /** It is an edit like any other, so the text's own undo takes it back. */
  @FXML
  private void reset() {
    loaded.ifPresent(task -> source.area().replaceText(task.fix().starter()));
    source.area().requestFocus();
  }

  @FXML
  private void reveal() {
    loaded
        .flatMap(task -> task.fix().solution())
        .ifPresent(
            it ->
                solution
                    .getChildren()
                    .setAll(
                        Controls.label(tr("THE LESSON'S SOLUTION"), "eyebrow"),
                        new CodeListing(new CodeBlock(CodeBlock.Language.PYTHON, it.code()))));
    source.area().requestFocus();
    show();
  }

  @FXML
  private void close() {
    coding.sheet().set(Coding.Sheet.NONE);
  }

  private void show() {
    Optional<KeptCode> work = coding.work().get();
    source.area().setEditable(work.isPresent());
    if (work.isEmpty() || coding.task().get().isEmpty()) {
      loaded = Optional.empty();
      return;
    }
    FixTask task = coding.task().get().get();
    if (loaded.isEmpty()) {
      loaded = Optional.of(task);
      solution.getChildren().clear();
      sheetGoal.setText(task.fix().goal());
      pane.suggest(task.fix().program());
      source.load(work.get().code());
      showScenes();
    }
    resetCode.setDisable(work.get().code().equals(task.fix().starter()));
    Controls.present(
        showSolution,
        task.fix().solution().isPresent()
            && !task.homework()
            && coding.hasReached(KeptCode.Status.TRIED)
            && solution.getChildren().isEmpty());
    Controls.present(solution, !solution.getChildren().isEmpty());
    showVerdict(task);
  }

  private void showScenes() {
    Optional<Attempt> attempt = coding.attempt().get();
    loaded.ifPresent(
        task ->
            scenes
                .getChildren()
                .setAll(
                    SceneCards.of(
                        task.fix(),
                        attempt,
                        replay -> coding.play(attempt.orElseThrow(), replay))));
  }

  private void showVerdict(FixTask task) {
    Optional<Attempt> latest = coding.attempt().get();
    Optional<Attempt> fresh =
        latest.filter(it -> coding.work().get().map(KeptCode::code).equals(Optional.of(it.code())));
    fixVerdict.setText(
        fresh
            .map(it -> SceneCards.verdict(it, task.isSet()))
            .orElse(
                latest.isPresent()
                    ? tr("The code has changed since this check.")
                    : tr("What the code must pass")));
    Controls.mark(fixVerdict, "right", fresh.filter(Attempt::passed).isPresent());
    Controls.mark(fixVerdict, "wrong", fresh.filter(it -> !it.passed()).isPresent());
    Controls.mark(scenes, "outdated", latest.isPresent() && fresh.isEmpty());
    source.mark(refusal.or(() -> fresh.flatMap(Attempt::flaw)), codeProblem);
  }

  private void read() {
    String text = source.area().getText();
    loaded.ifPresent(
        task ->
            reading.run(
                () -> task.fix().refusal(text),
                found -> {
                  refusal = found.filter(it -> text.equals(source.area().getText()));
                  show();
                }));
  }
}
