package cachescope.ui.shell;

import cachescope.lesson.exercise.LessonScore;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Shelf;
import java.util.Optional;
import javafx.scene.AccessibleAction;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;

/** A lesson in the library: its picture, its name, the question that it answers, and the score. */
final class LessonCard extends VBox {
  private static final int LONGEST_SUMMARY = 400;

  private final Shelf.Book book;
  private final Runnable open;
  private final Label score = Controls.label("", "score");

  LessonCard(Shelf.Book book, Optional<Thumbnail> picture, Runnable open) {
    this.book = book;
    this.open = open;
    getStyleClass().add("book");
    picture.ifPresent(getChildren()::add);
    Label name = Controls.label(book.title(), "name");
    HBox heading = new HBox(name);
    heading.getStyleClass().add("heading");
    if (!book.number().isEmpty()) {
      Label number = new Label(book.number());
      number.getStyleClass().add("number");
      number.setMinWidth(USE_PREF_SIZE);
      heading.getChildren().add(0, number);
    }
    Label summary =
        Controls.label(StringUtils.abbreviate(book.summary(), "…", LONGEST_SUMMARY), "summary");
    getChildren().addAll(heading, summary, score);
    show(Optional.empty());
    Controls.mark(this, "error", book.broken());
    setMinWidth(0);
    setAccessibleRole(AccessibleRole.BUTTON);
    setAccessibleText(book.title() + ". " + book.summary());
    setFocusTraversable(true);
    setOnMouseClicked(event -> open.run());
    setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE) {
            event.consume();
            open.run();
          }
        });
  }

  Shelf.Book book() {
    return book;
  }

  void show(Optional<LessonScore> now) {
    Controls.say(score, now.map(LessonScore::label).orElse(""));
    Controls.mark(score, "finished", now.filter(LessonScore::understood).isPresent());
  }

  @Override
  public void executeAccessibleAction(AccessibleAction action, Object... parameters) {
    if (action == AccessibleAction.FIRE) {
      open.run();
    } else {
      super.executeAccessibleAction(action, parameters);
    }
  }
}
