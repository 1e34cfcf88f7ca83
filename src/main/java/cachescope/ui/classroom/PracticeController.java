package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;

import cachescope.diagram.practice.Placing;
import cachescope.diagram.practice.Puzzle;
import cachescope.lesson.LessonFiles;
import cachescope.lesson.command.ExerciseSet.Topic;
import cachescope.lesson.command.WorkLine;
import cachescope.lesson.exercise.Exercise;
import cachescope.lesson.exercise.Students;
import cachescope.lesson.exercise.Task;
import cachescope.system.model.InputException;
import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.control.Controls;
import cachescope.ui.model.Job;
import cachescope.ui.model.Worker;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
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
  private Optional<PlacingView> placing = Optional.empty();
  private int index;

  /** The exercise that is showing, unless it is set work, which has no check and no solution. */
  private Optional<Exercise> exercise = Optional.empty();

  /** What has been typed since Enter was pressed in the id, while its exercise is being made. */
  private Optional<StringBuilder> early = Optional.empty();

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
  @FXML private Button takeBack;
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
    // Code is written on another screen.
    desk.screen()
        .addListener(
            (property, old, now) -> {
              if (now == Screen.PRACTICE && set.flatMap(it -> it.tasks().owner()).isPresent()) {
                turnTo(index);
              }
            });
    // There is no exercise until the progress has been read.
    Controls.present(handIn, false);
    previousExercise.setDisable(true);
    notebook.whenReady(this::showSet);
  }

  /** Turns to the assignment, or with none to the topic. */
  @FXML
  private void showSet() {
    set = desk.classroom().assignment().get().map(it -> new SetWork(it, desk));
    Controls.present(setTab, set.isPresent());
    set.ifPresentOrElse(
        it -> {
          setTab.setText(it.tasks().title());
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

  /** What is typed next is an answer, and must not change the id. */
  @FXML
  private void enterStudent() {
    String before = id();
    if (takeStudent() && !id().isEmpty()) {
      if (id().equals(before) && !making.running().get()) {
        view.begin("");
      } else {
        early = Optional.of(new StringBuilder());
        sheet.requestFocus();
      }
    }
  }

  /** False if what is typed is no id. */
  private boolean takeStudent() {
    try {
      String typed = student.getText().isBlank() ? "" : Students.id(student.getText());
      if (!typed.equals(id())) {
        notebook.write(page -> page.student(typed));
        turnTo(set.isPresent() ? index : reached());
      }
      return true;
    } catch (InputException e) {
      desk.refuse(e.getMessage());
      return false;
    } finally {
      student.setText(id());
    }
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
    exercise.ifPresent(view::check);
  }

  @FXML
  private void takeBack() {
    placing.ifPresent(PlacingView::takeBack);
  }

  @FXML
  private void showSolution() {
    exercise.ifPresent(it -> desk.workbench().open(it.solution()::lesson));
  }

  @FXML
  private void handIn() {
    set.orElseThrow().handIn(worker);
  }

  @FXML
  private void keyTyped(KeyEvent event) {
    if (early.isPresent()) {
      early.get().append(event.getCharacter());
    } else if (!(event.getTarget() instanceof TextInputControl)) {
      placing.ifPresentOrElse(
          it -> it.type(event.getCharacter()), () -> view.type(event.getCharacter()));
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
    exercise = Optional.empty();
    early = Optional.empty();
    String id = id();
    boolean nameless = set.isPresent() && id.isEmpty();
    student.setText(id);
    student.setDisable(set.flatMap(it -> it.tasks().owner()).isPresent());
    exerciseTitle.setText(set.map(it -> it.tasks().title()).orElse(topic.title()));
    arrange(nameless);
    making.cancel();
    work(Optional.empty());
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
    view.showInstead(Controls.label(tr("Making your exercise…"), "muted"));
    if (set.isPresent()) {
      SetWork work = set.get();
      making.start(
          progress -> work.tasks().task(id, wanted),
          task -> work.readCode(() -> show(task, Puzzle.of(task), blank -> box(work, task, blank))),
          desk::refuse);
      return;
    }
    Topic about = topic;
    if (wanted != reached()) {
      notebook.write(page -> page.work(FREE, id, about.word(), String.valueOf(wanted)));
    }
    making.start(
        progress -> Exercise.of(about, FREE, id, String.valueOf(wanted)),
        made -> {
          exercise = Optional.of(made);
          Task task = Task.of(made, Exercise::letter);
          show(
              task,
              Puzzle.of(made),
              blank ->
                  new PartBox(blank, "", () -> {})
                      .hinting(made.hint(task.blanks().indexOf(blank))));
        },
        desk::refuse);
  }

  private void show(Task task, Optional<Puzzle> puzzle, Function<WorkLine.Blank, PartBox> box) {
    exerciseTitle.setText(task.title());
    work(puzzle);
    view.show(task, box, this::finish);
    showTally();
    early.map(StringBuilder::toString).ifPresent(view::begin);
    early = Optional.empty();
  }

  /** A puzzle takes the place of the exercise's own picture. */
  private void work(Optional<Puzzle> puzzle) {
    placing = puzzle.map(it -> new PlacingView(desk, new Placing(it, set.isEmpty())));
    practice.setCenter(placing.map(PlacingView::picture).orElse(view.picture()));
    Controls.present(takeBack, placing.isPresent());
    if (!student.isFocused()) {
      placing.ifPresent(it -> it.picture().requestFocus());
    }
  }

  /** The tabs, the heading and the buttons around the exercise. */
  private void arrange(boolean nameless) {
    tabs.forEach((each, tab) -> tab.setSelected(set.isEmpty() && each == topic));
    setTab.setSelected(set.isPresent());
    int count = set.map(it -> it.tasks().size()).orElse(Integer.MAX_VALUE);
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

  private PartBox box(SetWork work, Task task, WorkLine.Blank blank) {
    String name = blank.name();
    PartBox box = new PartBox(blank, work.answer(name), () -> work.editCode(task));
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
    return set.map(SetWork::student).orElse(notebook.logbook().student());
  }
}
