package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.export.Output;
import cachescope.export.SlideExport;
import cachescope.lesson.LessonFiles;
import cachescope.lesson.exercise.Assignment;
import cachescope.lesson.exercise.Marking;
import cachescope.lesson.exercise.Students;
import cachescope.system.model.InputException;
import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.control.Controls;
import cachescope.ui.control.JobBar;
import cachescope.ui.model.Job;
import cachescope.ui.model.Notice;
import cachescope.ui.model.Worker;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Pane;

/** An instructor's lesson, its worksheets, and the marks for a folder of handed-in work. */
public final class MarkingController {
  private final Desk desk;
  private final Worker worker;
  private final Job job;
  private Optional<Assignment> assignment = Optional.empty();
  private Optional<Marking> marking = Optional.empty();

  @FXML private Label setLesson;
  @FXML private Pane stages;
  @FXML private Button editSet;
  @FXML private Button trySet;
  @FXML private TextArea roster;
  @FXML private Button printSheets;
  @FXML private Button markFolder;
  @FXML private Button saveMarks;
  @FXML private JobBar progress;
  @FXML private Label marksSummary;
  @FXML private MarksTable marks;

  public MarkingController(Desk desk) {
    this.desk = desk;
    worker = desk.worker("marking");
    job = new Job(worker);
  }

  @FXML
  private void initialize() {
    progress.follow(job);

    // Starting one job would cancel the other.
    stages.disableProperty().bind(job.running());
    choose(Optional.empty());
    desk.screen().addListener((property, old, now) -> readAgain());
    readAgain();
  }

  @FXML
  private void editSet() {
    desk.screen().set(Screen.EDITOR);
    desk.classroom().marked().get().ifPresent(desk.editing()::open);
  }

  @FXML
  private void trySet() {
    assignment.ifPresent(desk.classroom()::work);
  }

  @FXML
  private void chooseLesson() {
    desk.chooser()
        .open(tr("Open a lesson that sets exercises"), List.of("*.md"))
        .ifPresent(this::read);
  }

  @FXML
  private void newLesson() {
    String lesson =
        String.join(
            "\n\n",
            "# " + tr("Homework"),
            tr("Do these exercises, and hand in the file that you save."),
            "```run\nexercise eviction 2\nexercise ring 1\nexercise races 1\n```\n");
    desk.chooser()
        .save(tr("Save as a lesson"), "homework.md")
        .ifPresent(
            file ->
                job.start(
                    follower -> {
                      Output.write(file, lesson.getBytes(UTF_8));
                      return file;
                    },
                    this::read,
                    desk::refuse));
  }

  @FXML
  private void printSheets() {
    Assignment chosen = assignment.orElseThrow();
    List<String> students;
    try {
      students = Students.list(tr("Student ids"), roster.getText());
    } catch (InputException e) {
      desk.refuse(e.getMessage());
      return;
    }
    desk.chooser()
        .save(tr("Save the worksheets"), SlideExport.stem(chosen.title()) + ".pdf")
        .filter(file -> desk.openFiles().allow(List.of(Worksheet.keyBeside(file))))
        .ifPresent(
            file -> {
              Path key = Worksheet.keyBeside(file);
              Runnable print = () -> print(chosen, students, file);
              if (Files.exists(key)) {
                desk.tell(
                    Notice.error(tr("{0} is there already, so nothing was written.", key))
                        .offering(tr("Replace"), print));
              } else {
                print.run();
              }
            });
  }

  @FXML
  private void markFolder() {
    Assignment chosen = assignment.orElseThrow();
    desk.chooser()
        .folder(tr("Mark the work in"))
        .ifPresent(
            folder ->
                job.start(
                    follower ->
                        Map.entry(Marking.of(chosen, folder, follower), Marking.handedIn(folder)),
                    done -> {
                      desk.openFiles().reading("handed in", done.getValue());
                      show(Optional.of(done.getKey()));
                    },
                    desk::refuse));
  }

  @FXML
  private void saveMarks() {
    marking.ifPresent(it -> desk.exports().saveText("marks.csv", it.csv()));
  }

  private void read(Path file) {
    job.start(
        follower -> Assignment.of(LessonFiles.read(file)),
        found -> {
          desk.classroom().marked().set(Optional.of(file));
          desk.openFiles().reading("marked lesson", List.of(file));
          choose(Optional.of(found));
        },
        desk::refuse);
  }

  /** The lesson may have been edited, and work must be marked against it as it now is. */
  private void readAgain() {
    desk.classroom()
        .marked()
        .get()
        .filter(file -> desk.screen().get() == Screen.MARKING)
        .ifPresent(
            file ->
                worker.submit(
                    () -> Optional.of(Assignment.of(LessonFiles.read(file))),
                    found -> {
                      if (!found.equals(assignment)
                          && desk.classroom().marked().get().equals(Optional.of(file))) {
                        choose(found);
                      }
                    },
                    message -> {
                      choose(Optional.empty());
                      desk.refuse(message);
                    }));
  }

  private void print(Assignment chosen, List<String> students, Path file) {
    job.start(
        follower -> {
          Worksheet worksheet = Worksheet.of(chosen, students, follower);
          worksheet.write(file);
          String news = tr("Saved {0} and {1}.", file, Worksheet.keyBeside(file).getFileName());
          return worksheet
              .warning()
              .map(it -> Notice.error(news + " " + it))
              .orElse(Notice.news(news));
        },
        desk::tell,
        desk::refuse);
  }

  private void choose(Optional<Assignment> chosen) {
    assignment = chosen;
    setLesson.setText(
        chosen
            .map(
                it ->
                    trn(
                        it.topics().size(),
                        "“{1}” sets {0} exercise, for {2} marks. Give students this file.",
                        "“{1}” sets {0} exercises, for {2} marks. Give students this file.",
                        it.title(),
                        it.parts().size()))
            .orElse(tr("A lesson sets exercises with a line such as “exercise eviction 2”.")));
    Controls.present(editSet, desk.classroom().marked().get().isPresent());
    Controls.present(trySet, chosen.isPresent());
    printSheets.setDisable(chosen.isEmpty());
    markFolder.setDisable(chosen.isEmpty());
    show(Optional.empty());
  }

  private void show(Optional<Marking> found) {
    marking = found;
    saveMarks.setDisable(found.isEmpty());
    marksSummary.setText(found.map(Marking::summary).orElse(""));
    marks.show(
        assignment.map(Assignment::parts).orElse(List.of()),
        found.map(Marking::rows).orElse(List.of()));
  }
}
