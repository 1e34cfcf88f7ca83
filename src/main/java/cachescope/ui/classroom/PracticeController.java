package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.LessonFiles;
import cachescope.lesson.command.ExerciseSet.Topic;
import cachescope.lesson.exercise.Assignment;
import cachescope.lesson.exercise.Exercise;
import cachescope.lesson.exercise.Part;
import cachescope.lesson.exercise.Students;
import cachescope.system.model.InputException;
import cachescope.ui.Desk;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Job;
import cachescope.ui.model.Worker;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Endless exercises, which can be checked and have a worked solution; and those of an assignment,
 * which cannot, and are handed in.
 */
public final class PracticeController {
  /** Stands for an assignment's code in the logbook, where it keeps how far each topic has come. */
  private static final String FREE = "practice";

  private final Desk desk;
  private final Notebook notebook;
  private final Job making;
  private final Worker worker;
  private final ExerciseView view;
  private final Map<Topic, ToggleButton> tabs = new EnumMap<>(Topic.class);
  private Topic topic = Topic.EVICTION;
  private Optional<SetWork> set = Optional.empty();
  private int index;

  @FXML private BorderPane practice;
  @FXML private HBox topics;
  @FXML private ToggleButton setTab;
  @FXML private TextField student;
  @FXML private ScrollPane task;
  @FXML private VBox sheet;
  @FXML private Label exerciseNumber;
  @FXML private Label exerciseTitle;
  @FXML private Label answered;
  @FXML private Button checkAnswers;
  @FXML private Button solution;
  @FXML private Button handIn;
  @FXML private Button previousExercise;
  @FXML private Button nextExercise;

  public PracticeController(Desk desk) {
    this.desk = desk;
    notebook = desk.classroom().notebook();
    worker = desk.worker("practice");
    making = new Job(worker);
    view = new ExerciseView(desk, worker);
  }

  @FXML
  private void initialize() {
    for (Topic each : Topic.values()) {
      ToggleButton tab = new ToggleButton(each.title());
      tab.setOnAction(event -> practise(each));
      tabs.put(each, tab);
    }
    topics.getChildren().addAll(0, tabs.values());
    sheet.getChildren().addAll(view.text());
    practice.setCenter(view.picture());
    student
        .focusedProperty()
        .addListener(
            (property, old, focused) -> {
              if (!focused) {
                takeStudent();
              }
            });
    desk.classroom().assignment().addListener((property, old, now) -> showSet());
    // There is no exercise until the progress has been read.
    Controls.present(handIn, false);
    previousExercise.setDisable(true);
    notebook.whenReady(
        () -> {
          student.setText(id());
          showSet();
        });
  }

  /** Turns to the assignment, or with none to the topic. */
  @FXML
  private void showSet() {
    set = desk.classroom().assignment().get().map(it -> new SetWork(it, notebook));
    Controls.present(setTab, set.isPresent());
    set.ifPresentOrElse(
        it -> {
          setTab.setText(it.assignment().title());
          turnTo(0);
        },
        () -> practise(topic));
  }

  @FXML
  private void openSet() {
    desk.chooser()
        .open(tr("Open a lesson that sets exercises"), List.of("*.md"))
        .ifPresent(
            file ->
                worker.submit(() -> LessonFiles.read(file), desk.classroom()::work, desk::refuse));
  }

  @FXML
  private void takeStudent() {
    try {
      String typed = student.getText().isBlank() ? "" : Students.id(student.getText());
      if (!typed.equals(id())) {
        notebook.write(page -> page.student(typed));
        turnTo(set.isPresent() ? index : reached());
      }
    } catch (InputException e) {
      desk.refuse(e.getMessage());
    }
    student.setText(id());
  }

  @FXML
  private void previous() {
    turnTo(index - 1);
  }

  @FXML
  private void next() {
    turnTo(index + 1);
  }

  @FXML
  private void check() {
    view.check();
  }

  @FXML
  private void showSolution() {
    view.exercise().ifPresent(it -> desk.workbench().open(it.solution()::lesson));
  }

  @FXML
  private void handIn() {
    set.orElseThrow().handIn(desk, worker);
  }

  @FXML
  private void keyTyped(KeyEvent event) {
    if (!(event.getTarget() instanceof TextInputControl)) {
      view.type(event.getCharacter());
    }
  }

  private void practise(Topic chosen) {
    set = Optional.empty();
    topic = chosen;
    turnTo(reached());
  }

  private int reached() {
    return Math.max(0, NumberUtils.toInt(notebook.logbook().work(FREE, id(), topic.word()), 0));
  }

  private void turnTo(int wanted) {
    index = wanted;
    Optional<Assignment> from = set.map(SetWork::assignment);
    Topic about = from.map(it -> it.topics().get(wanted)).orElse(topic);
    String id = id();
    boolean nameless = from.isPresent() && id.isEmpty();
    exerciseTitle.setText(about.title());
    arrange(nameless);
    making.cancel();
    task.setVvalue(0);
    if (nameless) {
      view.showInstead(
          Controls.label(
              tr(
                  "Type your student id at the top, and press Enter. It gives you your own"
                      + " exercises.")));
      student.requestFocus();
      return;
    }
    if (from.isEmpty() && wanted != reached()) {
      notebook.write(page -> page.work(FREE, id, about.word(), String.valueOf(wanted)));
    }
    view.showInstead(Controls.label(tr("Making your exercise…"), "muted"));
    making.start(
        progress ->
            from.map(it -> it.exercise(id, wanted))
                .orElseGet(() -> Exercise.of(about, FREE, id, String.valueOf(wanted))),
        made -> view.show(made, number -> box(made, number), this::finish),
        desk::refuse);
  }

  /** The tabs, the heading and the buttons around the exercise. */
  private void arrange(boolean nameless) {
    tabs.forEach((each, tab) -> tab.setSelected(set.isEmpty() && each == topic));
    setTab.setSelected(set.isPresent());
    int count = set.map(it -> it.assignment().topics().size()).orElse(Integer.MAX_VALUE);
    exerciseNumber.setText(
        set.isPresent()
            ? tr("EXERCISE {0} OF {1}", index + 1, count)
            : tr("EXERCISE {0}", index + 1));
    previousExercise.setDisable(index == 0 || nameless);
    nextExercise.setDisable(index >= count - 1 || nameless);
    handIn.setDisable(nameless);
    Controls.present(checkAnswers, set.isEmpty());
    Controls.present(solution, set.isEmpty());
    Controls.present(handIn, set.isPresent());
    showTally();
  }

  /** Enter in the last answer. Set work has no check. */
  private void finish() {
    if (set.isEmpty()) {
      check();
    } else {
      (nextExercise.isDisabled() ? handIn : nextExercise).requestFocus();
    }
  }

  private PartBox box(Exercise made, int number) {
    Part part = made.parts().get(number);
    if (set.isEmpty()) {
      return new PartBox(Exercise.letter(number), part, "");
    }
    SetWork work = set.get();
    String name = Assignment.name(index, number);
    PartBox box = new PartBox(name, part, work.answer(name));
    box.onChange(
        answer -> {
          work.keep(name, answer);
          showTally();
        });
    return box;
  }

  private void showTally() {
    Controls.say(answered, set.map(SetWork::tally).orElse(""));
  }

  private String id() {
    return notebook.logbook().student();
  }
}
