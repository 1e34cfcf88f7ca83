package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Block;
import cachescope.lesson.Lesson;
import cachescope.lesson.exercise.Prediction;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Place;
import cachescope.ui.workspace.ProseColumn;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** One thing to try: it asks, runs on the stage, and explains once that run has come to its end. */
final class TryCard extends VBox {
  private final Lesson lesson;
  private final Block.Try attempt;
  private final VBox questions = new VBox();
  private final ProseColumn explanation;
  private final Label fault = Controls.label("", "error");
  private final Button run;
  private final Button back;
  private final Map<Prediction, String> given = new HashMap<>();
  private List<QuestionBox> boxes = List.of();

  /** The end of its run, once the student has seen that. */
  private Optional<Place> seen = Optional.empty();

  TryCard(Desk desk, Lesson lesson, Block.Try attempt) {
    this.lesson = lesson;
    this.attempt = attempt;
    explanation = new ProseColumn(desk);
    run = Controls.button("", () -> desk.workbench().tryOut(attempt), "run-try");
    run.setAccessibleHelp(attempt.title());
    run.setMinWidth(USE_PREF_SIZE);
    back =
        Controls.button(
            tr("Back to the lesson"), desk.workbench()::returnToLesson, "accent", "leave-try");
    VBox name =
        new VBox(
            Controls.label(tr("TRY IT"), "eyebrow"),
            Controls.label(attempt.title(), "strong", "try-title"));
    HBox.setHgrow(name, Priority.ALWAYS);
    HBox heading = new HBox(name, run);
    heading.getStyleClass().add("row");
    questions.getStyleClass().add("sections");
    getStyleClass().addAll("box", "try");
    getChildren().addAll(heading, questions, fault, explanation, back);
    List.of(fault, back).forEach(part -> Controls.present(part, false));
    refresh();
  }

  /** Takes its questions, which only a run of it can give. */
  void ask(List<Prediction> predictions) {
    boxes =
        predictions.stream().map(it -> new QuestionBox(it, value -> answer(it, value))).toList();
    questions.getChildren().setAll(boxes);
    refresh();
  }

  /** Says why it cannot run. */
  void refuse(String message) {
    Controls.say(fault, message);
  }

  /** {@code staged} is where its run is, if that is on the stage. */
  void follow(Optional<Place> staged) {
    boolean wasStaged = back.isVisible();
    boolean ends = seen.isEmpty() && staged.filter(Place::atEnd).isPresent();
    Controls.present(back, staged.isPresent());
    Controls.mark(this, "staged", staged.isPresent());
    if (ends) {
      seen = staged;
      explanation.show(lesson, attempt.explanation());
      refresh();
    }
    if (ends || (staged.isPresent() && !wasStaged)) {
      Controls.scrollTo(this, this);
    }
  }

  private void answer(Prediction question, String value) {
    if (seen.isEmpty()) {
      given.put(question, value);
      refresh();
    }
  }

  private void refresh() {
    run.setText(seen.isPresent() ? tr("Again") : tr("Run it"));
    Controls.present(questions, !boxes.isEmpty());
    Controls.present(explanation, !explanation.getChildren().isEmpty());
    for (QuestionBox box : boxes) {
      Prediction question = box.question();
      box.show(
          new Classroom.Card(
              question,
              Optional.ofNullable(given.get(question)),
              seen.isPresent(),
              seen.filter(end -> attempt.explanation().isEmpty())
                  .map(end -> Classroom.caption(question, end))
                  .orElse("")));
    }
  }
}
