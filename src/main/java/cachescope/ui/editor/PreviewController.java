package cachescope.ui.editor;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.drawing.Drawing;
import cachescope.lesson.Block;
import cachescope.lesson.Fixes;
import cachescope.lesson.Lesson;
import cachescope.lesson.exercise.Quiz;
import cachescope.ui.Desk;
import cachescope.ui.classroom.QuestionPreview;
import cachescope.ui.control.Controls;
import cachescope.ui.model.PageContent;
import cachescope.ui.model.Place;
import cachescope.ui.stage.StageView;
import cachescope.ui.workspace.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** The stage and the page as a student will see them, at the caret or wherever it is stepped to. */
public final class PreviewController {
  private static final Duration MOVE = Duration.millis(300);

  private final Desk desk;
  private final IntegerProperty shownLine = new SimpleIntegerProperty();
  private Optional<Place> shown = Optional.empty();
  private List<Block> blocks = List.of();
  private Optional<Quiz> quiz = Optional.empty();
  private Optional<Fixes> fixes = Optional.empty();

  @FXML private StageView previewStage;
  @FXML private Button previewBack;
  @FXML private Button previewNext;
  @FXML private Label previewStep;
  @FXML private Label previewPosition;
  @FXML private Label previewTitle;
  @FXML private Label previewFix;
  @FXML private ScrollPane previewPage;
  @FXML private VBox previewProse;
  @FXML private VBox previewAsking;
  @FXML private VBox previewQuestions;

  public PreviewController(Desk desk) {
    this.desk = desk;
  }

  @FXML
  private void initialize() {
    previewStage.themeProperty().bind(desk.theme());
    ask(List.of());
  }

  @FXML
  void back() {
    shown.ifPresent(place -> show(place.at(place.index() - 1)));
  }

  @FXML
  void next() {
    shown.ifPresent(place -> show(place.at(place.index() + 1)));
  }

  /** The line of the command that made the step on the stage, or 0. */
  ReadOnlyIntegerProperty shownLine() {
    return shownLine;
  }

  /** Shows what a line leads to, with the page scrolled to its question or about as far as it. */
  void follow(Rehearsal rehearsal, int line, int lines) {
    rehearsal
        .at(line)
        .ifPresentOrElse(
            place -> {
              show(place);
              List<Lesson.Page> pages = place.playback().lesson().pages();
              int page = place.stop().page();
              int top = pages.get(page).line();
              int bottom = page + 1 < pages.size() ? pages.get(page + 1).line() : lines;
              boolean asking =
                  !quiz.orElseThrow().at(place.stop()).isEmpty()
                      && pages.get(page).statements().stream().anyMatch(it -> it.line() <= line);
              double share =
                  asking
                      ? shareAboveQuestions()
                      : (line - top - 2.0) / Math.max(1, bottom - top - 4);
              previewPage.setVvalue(Math.max(0, Math.min(1, share)));
            },
            this::clear);
  }

  private double shareAboveQuestions() {
    previewPage.applyCss();
    previewPage.layout();
    double hidden =
        previewPage.getContent().getLayoutBounds().getHeight()
            - previewPage.getViewportBounds().getHeight();
    return previewAsking.getLayoutY() / Math.max(1, hidden);
  }

  private void clear() {
    shown = Optional.empty();
    blocks = List.of();
    ask(List.of());
    previewStage.show((width, height, measure) -> Drawing.BLANK, Duration.ZERO);
    previewProse.getChildren().clear();
    Controls.say(previewFix, "");
    Stream.of(previewStep, previewPosition, previewTitle).forEach(label -> label.setText(""));
    Stream.of(previewBack, previewNext).forEach(button -> button.setDisable(true));
    shownLine.set(0);
  }

  private void show(Place place) {
    if (shown.equals(Optional.of(place))) {
      return;
    }
    boolean moves =
        !desk.options().reducedMotion().get()
            && shown
                .filter(old -> old.board().equals(place.board()) && old.view() == place.view())
                .isPresent();
    if (shown.filter(old -> old.board().equals(place.board())).isEmpty()) {
      quiz = Optional.of(new Quiz(place.playback()));
      fixes = Optional.of(new Fixes(place.playback()));
    }
    ask(QuestionPreview.of(quiz.orElseThrow(), place));
    Controls.say(
        previewFix,
        fixes
            .flatMap(it -> it.setAt(place.stop()))
            .map(fix -> tr("Fix it: {0}", fix.goal()))
            .orElse(""));
    shown = Optional.of(place);
    previewStage.show(
        (width, height, measure) -> place.board().stage(place.index(), width, height, measure),
        moves ? MOVE : Duration.ZERO);
    PageContent content = PageContent.of(place);
    previewPosition.setText(content.position());
    previewTitle.setText(content.title());
    if (!content.prose().equals(blocks)) {
      // A block that has not changed keeps its node, so a picture is not decoded at each key.
      List<Block> before = new ArrayList<>(blocks);
      List<Node> nodes = new ArrayList<>(previewProse.getChildren());
      blocks = content.prose();
      previewProse.getChildren().clear();
      for (Block block : blocks) {
        int index = before.indexOf(block);
        before.remove(block);
        previewProse
            .getChildren()
            .add(index < 0 ? Prose.of(block, command -> {}) : nodes.remove(index));
      }
    }
    previewStep.setText(place.tour().stepsAt(place.index()) + " / " + place.tour().steps());
    previewBack.setDisable(place.index() == 0);
    previewNext.setDisable(place.atEnd());
    shownLine.set(
        !place.stop().isRest()
            ? place.playback().statements().get(place.stop().statement()).line()
            : 0);
  }

  private void ask(List<Node> questions) {
    previewQuestions.getChildren().setAll(questions);
    Controls.present(previewAsking, !questions.isEmpty());
  }
}
