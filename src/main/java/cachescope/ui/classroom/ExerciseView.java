package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.lesson.Block;
import cachescope.lesson.Playback;
import cachescope.lesson.Tour;
import cachescope.lesson.command.Words;
import cachescope.lesson.command.WorkLine;
import cachescope.lesson.exercise.Exercise;
import cachescope.lesson.exercise.Part;
import cachescope.lesson.exercise.Task;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Job;
import cachescope.ui.model.Notice;
import cachescope.ui.model.Worker;
import cachescope.ui.stage.StageView;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** One exercise: its statement, a box for each part, and a picture that follows the moves typed. */
final class ExerciseView {
  private static final Duration MOVE = Duration.millis(400);

  private final Desk desk;
  private final Worker worker;
  private final Job replaying;
  private final VBox statement = new VBox();
  private final VBox parts = new VBox();
  private final StageView stage = new StageView();

  private List<PartBox> boxes = List.of();

  ExerciseView(Desk desk, Worker worker) {
    this.desk = desk;
    this.worker = worker;
    replaying = new Job(worker);
    statement.setId("statement");
    statement.getStyleClass().add("column");
    parts.getStyleClass().add("sections");
    stage.themeProperty().bind(desk.theme());
    stage.onCommand(this::click);
  }

  /** The statement and the parts, to stand one above the other. */
  List<Node> text() {
    return List.of(statement, parts);
  }

  Node picture() {
    return stage;
  }

  /** Shows some words in the place of an exercise. */
  void showInstead(Label words) {
    replaying.cancel();

    boxes = List.of();
    statement.getChildren().setAll(words);
    parts.getChildren().clear();
    stage.show((width, height, measure) -> Drawing.BLANK, Duration.ZERO);
  }

  /** {@code box} makes the box of a blank. Enter in the last runs {@code finish}. */
  void show(Task task, Function<WorkLine.Blank, PartBox> box, Runnable finish) {
    statement.getChildren().clear();
    for (Block block : task.statement()) {
      if (block instanceof Block.Paragraph paragraph) {
        statement
            .getChildren()
            .add(Controls.label((paragraph.marker() + " " + paragraph.text()).strip()));
      } else if (block instanceof Block.Code code) {
        statement.getChildren().add(Controls.label(code.text().stripTrailing(), "code-block"));
      } else if (block instanceof Block.Table || block instanceof Block.Picture) {
        statement
            .getChildren()
            .add(Controls.label(tr("The lesson's page has a table or a picture here."), "muted"));
      }
    }
    boxes = task.blanks().stream().map(box).toList();
    parts.getChildren().setAll(boxes);
    draw(task.picture(), task.scene(), Duration.ZERO);
    for (int i = 0; i < boxes.size(); i++) {
      PartBox each = boxes.get(i);
      each.onEnter(i + 1 < boxes.size() ? boxes.get(i + 1)::focus : finish);
      each.onChange(answer -> replay(task, each));
      if (!each.answer().isEmpty()) {
        replay(task, each);
      }
    }
  }

  /** Gives the keyboard to the answers, with what has been typed for them so far, a line each. */
  void begin(String typed) {
    String[] lines = typed.stripLeading().split("\\R", -1);
    for (int i = 0; i < Math.min(lines.length, boxes.size()); i++) {
      boxes.get(i).type(lines[i]);
      boxes.get(i).focus();
    }
  }

  /** The boxes are those of this exercise's parts. */
  void check(Exercise exercise) {
    for (PartBox box : boxes) {
      Part part = exercise.parts().get(boxes.indexOf(box));
      String answer = box.answer();
      if (answer.isBlank()) {
        box.judge(answer, Optional.of(tr("No answer yet.")));
      } else {
        worker.submit(() -> part.fault(answer), fault -> box.judge(answer, fault), desk::refuse);
      }
    }
  }

  /** A card's number moves it, as it does in a lesson. */
  void type(String character) {
    stage.drawing().commandOf(character).ifPresent(this::click);
  }

  private void click(String command) {
    List<String> words = Words.split(command);
    Optional<PartBox> moves =
        boxes.stream().filter(it -> it.blank().form() == WorkLine.Form.MOVES).findFirst();
    boolean step = words.size() == 2 && words.get(0).equals("step");
    if (moves.isPresent() && step) {
      moves.get().move(words.get(1));
    } else {
      desk.tell(Notice.news(tr("That is not a move of this exercise.")));
    }
  }

  /** Moves that cannot be made, such as half of a name, leave the picture as it is. */
  private void replay(Task task, PartBox box) {
    if (box.blank().form() == WorkLine.Form.MOVES) {
      String answer = box.answer();
      Duration time = desk.options().reducedMotion().get() ? Duration.ZERO : MOVE;
      replaying.start(
          progress -> task.replay(box.blank(), answer),
          playback -> draw(playback, playback.stops().size() - 1, time),
          message -> box.judge(answer, Optional.of(message)));
    }
  }

  private void draw(Playback playback, int stop, Duration time) {
    Storyboard board = new Storyboard(new Tour(playback, Optional.empty()));
    stage.show((width, height, measure) -> board.stage(stop, width, height, measure), time);
  }
}
