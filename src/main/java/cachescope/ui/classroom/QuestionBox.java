package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.narration.Caption;
import cachescope.lesson.command.Asking.Option;
import cachescope.lesson.exercise.Prediction;
import cachescope.ui.classroom.Classroom.Card;
import cachescope.ui.control.Controls;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** One question: its options or a field, and after the reveal the answer and the reasons. */
final class QuestionBox extends VBox {
  private static final int LONGEST_CHIP = 9;
  private static final int LONGEST_ANSWER = 200;

  private final Prediction question;
  private final Map<Option, Button> buttons = new LinkedHashMap<>();
  private final TextField field = new TextField();
  private final Label verdict = Controls.label("", "verdict", "strong");
  private final Label reasons = Controls.label("", "reasons");
  private final Label caption = Controls.label("", "muted", "small", "told");
  private String given = "";

  QuestionBox(Prediction question, Consumer<String> answer) {
    this.question = question;
    getStyleClass().addAll("column", "question");
    field.setPromptText(tr("Your answer"));
    field.setAccessibleHelp(question.prompt());
    Controls.limit(field, LONGEST_ANSWER);
    field
        .textProperty()
        .addListener(
            (property, old, now) -> {
              if (!now.equals(given)) {
                answer.accept(now);
              }
            });
    // The arrow keys step again once the field has let go of them.
    field.setOnAction(event -> requestFocus());
    boolean chips = question.options().stream().allMatch(it -> it.label().length() <= LONGEST_CHIP);
    Pane options = chips ? new FlowPane() : new VBox();
    options.getStyleClass().add(chips ? "buttons" : "options");
    for (Option option : question.options()) {
      Button button =
          Controls.button(option.label(), () -> answer.accept(option.value()), "option");
      button.setWrapText(true);
      button.setMinHeight(Region.USE_PREF_SIZE);
      buttons.put(option, button);
    }
    options.getChildren().addAll(buttons.values());
    getChildren()
        .addAll(
            Controls.label(question.prompt(), "strong", "prompt"),
            buttons.isEmpty() ? field : options,
            verdict,
            reasons,
            caption);
  }

  Prediction question() {
    return question;
  }

  void show(Card card) {
    given = card.given().orElse("");
    boolean right = question.isRight(given);
    boolean wrong = !given.isBlank() && !right;
    buttons.forEach(
        (option, button) -> {
          boolean chosen = option.value().equals(given);
          boolean isAnswer = card.revealed() && option.value().equals(question.answer());
          String mark = isAnswer ? "✓ " : !chosen ? "" : card.revealed() ? "✗ " : "● ";
          button.setText(mark + option.label());
          button.setMouseTransparent(card.revealed());
          button.setFocusTraversable(!card.revealed());
          Controls.mark(button, "right", isAnswer);
          Controls.mark(button, "wrong", card.revealed() && chosen && wrong);
          Controls.mark(button, "chosen", !card.revealed() && chosen);
          // What was neither chosen nor right gives its room to the reasons.
          Controls.present(button, !card.revealed() || chosen || isAnswer);
        });
    if (!field.getText().equals(given)) {
      field.setText(given);
    }
    Controls.present(field, !card.revealed());
    Controls.mark(verdict, "right", right);
    Controls.mark(verdict, "wrong", wrong);
    Controls.say(verdict, card.revealed() && buttons.isEmpty() ? typedVerdict(right) : "");
    String own = question.option(given).map(Option::because).orElse("");
    Controls.say(
        reasons, card.revealed() ? Caption.plain(own).then(question.because()).text().strip() : "");
    Controls.say(caption, wrong || question.because().isEmpty() ? card.caption() : "");
  }

  private String typedVerdict(boolean right) {
    if (right) {
      return "✓ " + question.answer();
    }
    return given.isBlank()
        ? tr("The answer is {0}.", question.answer())
        : tr("✗ You said {0}. The answer is {1}.", given, question.answer());
  }
}
