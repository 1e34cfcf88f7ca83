package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.exercise.Exercise;
import cachescope.lesson.exercise.Prediction;
import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.classroom.Classroom.Card;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Place;
import cachescope.ui.model.Showing;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/**
 * The PREDICT box, and the ways to Practice. It only shows what the {@link Classroom} holds, so
 * there may be several.
 */
public final class QuestionController {
  private final Desk desk;
  private final Classroom classroom;
  private List<QuestionBox> boxes = List.of();
  private int page = -1;

  @FXML private VBox asking;
  @FXML private VBox predict;
  @FXML private Label predictTitle;
  @FXML private VBox questions;
  @FXML private Label predictHint;
  @FXML private Button toAnswer;
  @FXML private Button startExercises;
  @FXML private Button backToExercise;

  public QuestionController(Desk desk) {
    this.desk = desk;
    this.classroom = desk.classroom();
  }

  @FXML
  private void initialize() {
    classroom.cards().addListener((property, old, now) -> show(now));
    desk.workbench().watch(now -> advise(classroom.cards().get()));
    show(classroom.cards().get());
  }

  @FXML
  private void toAnswer() {
    desk.workbench()
        .place()
        .ifPresent(
            place ->
                desk.workbench().jump(place.tour().indexOf(lastReveal(classroom.cards().get()))));
  }

  @FXML
  private void startExercises() {
    lessonPlace().ifPresent(place -> classroom.work(place.playback().lesson()));
  }

  @FXML
  private void backToExercise() {
    desk.screen().set(Screen.PRACTICE);
  }

  private Optional<Place> lessonPlace() {
    return desk.workbench().showing().get().flatMap(Showing::lesson);
  }

  private void show(List<Card> cards) {
    List<Prediction> asked = cards.stream().map(Card::question).toList();
    if (!asked.equals(boxes.stream().map(QuestionBox::question).toList())) {
      boxes = asked.stream().map(it -> new QuestionBox(it, value -> answer(it, value))).toList();
      questions.getChildren().setAll(boxes);
    }
    for (int i = 0; i < cards.size(); i++) {
      boxes.get(i).show(cards.get(i));
    }
    Controls.present(predict, !cards.isEmpty());
    // A new page is read from its top.
    if (!cards.isEmpty() && page == currentPage()) {
      Controls.scrollTo(predict, predict);
    }
    advise(cards);
  }

  /** A button that kept the focus past the reveal can still be pressed. */
  private void answer(Prediction question, String value) {
    if (classroom.cards().get().stream()
        .anyMatch(card -> card.question().equals(question) && !card.revealed())) {
      classroom.answer(question, value);
    }
  }

  private void advise(List<Card> cards) {
    page = currentPage();
    List<Card> open = cards.stream().filter(card -> !card.revealed()).toList();
    boolean answered = open.stream().allMatch(card -> card.given().isPresent());
    boolean onStage = open.stream().anyMatch(card -> card.question().onStage());
    int stop = desk.workbench().place().map(it -> it.stop().ordinal()).orElse(0);
    predictTitle.setText(open.isEmpty() ? outcome(cards) : tr("PREDICT"));
    predictHint.setText(
        answered
            ? tr("Now press Next, and see.")
            : open.size() == 1
                ? tr("Or click it on the stage.")
                : tr("Or click them on the stage, in this order."));
    Controls.present(predictHint, !open.isEmpty() && (answered || onStage));
    Controls.present(toAnswer, !open.isEmpty() && answered && lastReveal(open) > stop + 1);
    Optional<Place> place = lessonPlace();
    Controls.present(
        startExercises,
        place.filter(it -> it.tour().commands().setsExercises(it.stop().page())).isPresent());
    Controls.present(
        backToExercise,
        place.filter(it -> it.playback().lesson().file().equals(Exercise.FILE)).isPresent());
    Controls.present(asking, asking.getChildren().stream().anyMatch(Node::isManaged));
  }

  private static String outcome(List<Card> cards) {
    List<Card> tried = cards.stream().filter(it -> !it.given().orElse("").isBlank()).toList();
    long right = tried.stream().filter(it -> it.question().isRight(it.given().orElse(""))).count();
    if (tried.isEmpty()) {
      return tr("THE ANSWER");
    }
    if (right == cards.size()) {
      return tr("YOU PREDICTED IT");
    }
    return right == 0 ? tr("NOT WHAT YOU PREDICTED") : tr("{0} OF {1} RIGHT", right, cards.size());
  }

  private int currentPage() {
    return desk.workbench().place().map(it -> it.stop().page()).orElse(-1);
  }

  private static int lastReveal(List<Card> cards) {
    return cards.stream().mapToInt(card -> card.question().revealed()).max().orElse(0);
  }
}
