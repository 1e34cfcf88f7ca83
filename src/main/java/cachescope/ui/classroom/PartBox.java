package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.command.CodeBlock;
import cachescope.lesson.command.WorkLine;
import cachescope.ui.code.CodeListing;
import cachescope.ui.control.Controls;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** One part of an exercise: its question, a field for the answer, and the verdict once checked. */
final class PartBox extends VBox {
  private static final int LONGEST_ANSWER = 200;
  private static final int LONGEST_MOVES = 2000;

  private final WorkLine.Blank blank;
  private final TextField field = new TextField();
  private final Label verdict = Controls.label("", "verdict");

  private Optional<String> hint = Optional.empty();
  private Optional<String> firstMistake = Optional.empty();

  /** What takes the keyboard when this part's turn comes. */
  private final Node entry;

  /** {@code edit} leads to where code is written. */
  PartBox(WorkLine.Blank blank, String answer, Runnable edit) {
    this.blank = blank;
    getStyleClass().addAll("column", "part");
    field.setId("answer-" + blank.name());
    field.getStyleClass().add("mono");
    field.setAccessibleHelp(blank.prompt());
    field.setText(answer);
    Controls.limit(field, blank.form() == WorkLine.Form.MOVES ? LONGEST_MOVES : LONGEST_ANSWER);
    onChange(now -> Controls.present(verdict, false));
    Controls.present(verdict, false);
    Label letter = Controls.label(blank.name(), "strong", "letter");
    Label prompt = Controls.label(blank.prompt(), "strong");
    HBox.setHgrow(prompt, Priority.ALWAYS);
    getChildren()
        .add(blank.name().length() > 2 ? new VBox(letter, prompt) : new HBox(letter, prompt));
    List<Node> controls =
        switch (blank.form()) {
          case TYPE -> List.of(field);
          case CHOOSE -> options();
          case MOVES -> List.of(field, moves());
          case CODE -> code(answer, edit);
        };
    entry = controls.get(0);
    getChildren().addAll(controls);
    getChildren().add(verdict);
  }

  /** The first wrong answer then gets this, and only another one gets the right answer. */
  PartBox hinting(String words) {
    hint = Optional.of(words).filter(it -> blank.form() == WorkLine.Form.TYPE);
    return this;
  }

  WorkLine.Blank blank() {
    return blank;
  }

  /** Takes what was typed before the box was there. */
  void type(String text) {
    if (entry.equals(field) && !text.isEmpty()) {
      field.setText(text);
    }
  }

  String answer() {
    return field.getText();
  }

  void focus() {
    entry.requestFocus();
    field.end();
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
      if (fault.isPresent() && !judged.isBlank() && firstMistake.isEmpty()) {
        firstMistake = Optional.of(judged);
      }
      Optional<String> help =
          hint.filter(it -> firstMistake.equals(Optional.of(judged)))
              .map(it -> tr("Not yet. {0}", it));
      Controls.say(verdict, fault.map(why -> "✗ " + help.orElse(why)).orElse("✓ " + tr("Right.")));
      Controls.mark(verdict, "right", fault.isEmpty());
      Controls.mark(verdict, "wrong", fault.isPresent());
    }
  }

  private List<Node> options() {
    List<Node> buttons = new ArrayList<>();
    for (int i = 0; i < blank.words().size(); i += 2) {
      String value = blank.words().get(i);
      String label = blank.words().get(i + 1);
      Button button = Controls.button(label, () -> field.setText(value), "option");
      button.setWrapText(true);
      button.setMinHeight(USE_PREF_SIZE);
      button.setMaxWidth(Double.MAX_VALUE);
      Consumer<String> show =
          now -> {
            button.setText((value.equals(now) ? "● " : "") + label);
            Controls.mark(button, "chosen", value.equals(now));
          };
      onChange(show);
      show.accept(answer());
      buttons.add(button);
    }
    return buttons;
  }

  private Node moves() {
    field.setPromptText(tr("Click the cards, or type their names"));
    FlowPane buttons = new FlowPane();
    buttons.getStyleClass().add("buttons");
    for (String request : blank.words()) {
      buttons.getChildren().add(Controls.button(request, () -> move(request), "option", "move"));
    }
    buttons.getChildren().add(Controls.button(tr("Take back"), this::takeBack));
    return buttons;
  }

  private static List<Node> code(String code, Runnable edit) {
    return List.of(
        Controls.button(tr("Go to the code"), edit, "edit-code"),
        code.isBlank()
            ? Controls.label(
                tr("Press Edit the code there. What you write will show here."), "muted")
            : new CodeListing(new CodeBlock(CodeBlock.Language.PYTHON, code)));
  }

  private void takeBack() {
    field.setText(answer().strip().replaceFirst("\\S*$", "").strip());
  }
}
