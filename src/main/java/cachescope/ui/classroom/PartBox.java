package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.exercise.Part;
import cachescope.ui.control.Controls;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** One part of an exercise: its question, a field for the answer, and the verdict once checked. */
final class PartBox extends VBox {
  private static final int LONGEST_ANSWER = 60;

  private final Part part;
  private final TextField field = new TextField();
  private final Label verdict = Controls.label("", "verdict");

  PartBox(String name, Part part, String answer) {
    this.part = part;
    getStyleClass().addAll("column", "part");
    field.setId("answer-" + name);
    field.getStyleClass().add("mono");
    field.setAccessibleHelp(part.prompt());
    field.setText(answer);
    Controls.limit(field, LONGEST_ANSWER);
    onChange(now -> Controls.present(verdict, false));
    Controls.present(verdict, false);
    Label letter = Controls.label(name, "strong", "letter");
    Label prompt = Controls.label(part.prompt(), "strong");
    HBox.setHgrow(prompt, Priority.ALWAYS);
    getChildren().addAll(new HBox(letter, prompt), field);
    if (part instanceof Part.Moves moves) {
      field.setPromptText(tr("Click the cards, or type their names"));
      FlowPane buttons = new FlowPane();
      buttons.getStyleClass().add("buttons");
      for (String request : moves.requests()) {
        buttons.getChildren().add(Controls.button(request, () -> move(request), "option", "move"));
      }
      buttons.getChildren().add(Controls.button(tr("Take back"), this::takeBack));
      getChildren().add(buttons);
    }
    getChildren().add(verdict);
  }

  Part part() {
    return part;
  }

  String answer() {
    return field.getText();
  }

  void focus() {
    field.requestFocus();
  }

  void onEnter(Runnable action) {
    field.setOnAction(event -> action.run());
  }

  void onChange(Consumer<String> action) {
    field.textProperty().addListener((property, old, now) -> action.accept(now));
  }

  void move(String request) {
    field.setText((answer().strip() + " " + request).strip());
  }

  /** With no fault, the answer is right. A verdict on one that has changed since is dropped. */
  void judge(String judged, Optional<String> fault) {
    if (judged.equals(answer())) {
      Controls.say(verdict, fault.map(why -> "✗ " + why).orElse("✓ " + tr("Right.")));
      Controls.mark(verdict, "right", fault.isEmpty());
      Controls.mark(verdict, "wrong", fault.isPresent());
    }
  }

  private void takeBack() {
    field.setText(answer().strip().replaceFirst("\\S*$", "").strip());
  }
}
