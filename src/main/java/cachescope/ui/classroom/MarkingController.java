package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.export.CopyFolder;
import cachescope.export.MarkFiles;
import cachescope.export.Output;
import cachescope.export.SlideExport;
import cachescope.export.web.CopyPages;
import cachescope.lesson.Lesson;
import cachescope.lesson.LessonFiles;
import cachescope.lesson.exercise.Assignment;
import cachescope.lesson.exercise.Gradebook;
import cachescope.lesson.exercise.Grader;
import cachescope.lesson.exercise.Homework;
import cachescope.lesson.exercise.ReadyHomework;
import cachescope.lesson.exercise.Roster;
import cachescope.lesson.exercise.ScoredRoster;
import cachescope.lesson.exercise.StudentCopies;
import cachescope.sim.replay.Progress;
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
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Pane;

/** An instructor's lesson, the class's copies of it, and the marks for what they hand in. */
public final class MarkingController {
  private static final String TRIAL_STUDENT = "trial";

  private final Desk desk;
  private final Worker worker;
  private final Job job;
  private Optional<Read> set = Optional.empty();
  private Optional<Gradebook> gradebook = Optional.empty();

  @FXML private Label setLesson;
  @FXML private Pane stages;
  @FXML private Button editSet;
  @FXML private Button trySet;
  @FXML private MenuButton readyMade;
  @FXML private RosterBox students;
  @FXML private Button saveCopies;
  @FXML private CheckBox withPages;
  @FXML private Button printSheets;
  @FXML private TextField due;
  @FXML private Button markFolder;
  @FXML private Button saveMarks;
  @FXML private JobBar progress;
  @FXML private Label marksSummary;
  @FXML private ToggleButton showMissed;
  @FXML private MarksTable marks;
  @FXML private MissedTable missed;

  /** A lesson, and what it gives marks for. */
  private record Read(Lesson lesson, Homework homework) {
    static Read of(Path file) {
      Lesson lesson = LessonFiles.read(file);
      return new Read(lesson, Homework.toMark(lesson));
    }
  }

  /** Files that are ready to be written, and the work that writes them and says how it went. */
  private record Writing(List<Path> files, Function<Progress, Notice> work) {}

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
    missed.visibleProperty().bind(showMissed.selectedProperty());
    marks.visibleProperty().bind(showMissed.selectedProperty().not());
    for (ReadyHomework ready : ReadyHomework.values()) {
      readyMade
          .getItems()
          .add(Controls.item(ready.title(), () -> create(ready.word(), ready.text())));
    }
    students.start(desk, worker, () -> show(Optional.empty()));
    due.textProperty().addListener((property, old, now) -> show(Optional.empty()));
    choose(Optional.empty());
    desk.screen().addListener((property, old, now) -> readAgain());
    readAgain();
  }

  @FXML
  private void editSet() {
    desk.screen().set(Screen.EDITOR);
    desk.classroom().marked().get().ifPresent(desk.editing()::open);
  }

  /** It is a real copy, kept among the app's own files. */
  @FXML
  private void trySet() {
    Lesson lesson = set.orElseThrow().lesson();
    Path folder = desk.dataFolder().resolve(TRIAL_STUDENT);
    job.start(
        follower -> {
          Roster one = Roster.parse(TRIAL_STUDENT, TRIAL_STUDENT, Optional.empty());
          CopyFolder copy = new CopyFolder(new StudentCopies(lesson), one, folder);
          copy.write(follower);
          return LessonFiles.read(copy.files().get(0));
        },
        desk.classroom()::work,
        desk::refuse);
  }

  @FXML
  private void chooseLesson() {
    desk.chooser()
        .open(tr("Open a lesson that sets exercises"), List.of("*.md"))
        .ifPresent(this::read);
  }

  @FXML
  private void newLesson() {
    create(
        "homework",
        String.join(
            "\n\n",
            "# " + tr("Homework"),
            tr("Do these exercises, and hand in the file that you save."),
            "```run\nexercise eviction 2 seed "
                + ReadyHomework.newSeed()
                + "\nexercise ring 1\nexercise races 1\n```\n"));
  }

  @FXML
  private void saveCopies() {
    boolean web = withPages.isSelected();
    Lesson lesson = set.orElseThrow().lesson();
    withRoster(
        roster -> {
          if (roster.isEmpty()) {
            desk.refuse(tr("Choose a roster, or type an id a line."));
            return;
          }
          desk.chooser()
              .folder(tr("Save the students' copies in"))
              .ifPresent(folder -> prepare(() -> copies(lesson, roster.get(), folder, web)));
        });
  }

  @FXML
  private void printSheets() {
    Assignment exercises = set.orElseThrow().homework().exercises();
    withRoster(
        roster ->
            desk.chooser()
                .save(tr("Save the worksheets"), SlideExport.stem(exercises.title()) + ".pdf")
                .ifPresent(
                    file ->
                        write(sheets(exercises, roster.map(Roster::ids).orElse(List.of()), file))));
  }

  @FXML
  private void markFolder() {
    Homework homework = set.orElseThrow().homework();
    Optional<Instant> deadline;
    try {
      deadline = Optional.of(due.getText()).filter(it -> !it.isBlank()).map(Grader::deadline);
    } catch (InputException e) {
      desk.refuse(e.getMessage());
      return;
    }
    withRoster(
        roster ->
            desk.chooser()
                .folder(tr("Mark the work in"))
                .ifPresent(folder -> mark(new Grader(homework, roster, deadline), folder)));
  }

  @FXML
  private void saveMarks() {
    Gradebook book = gradebook.orElseThrow();
    desk.chooser()
        .save(tr("Save"), "marks.csv")
        .ifPresent(file -> prepare(() -> marks(book, new MarkFiles(file))));
  }

  private void mark(Grader grader, Path folder) {
    List<Path> others = students.files();
    job.start(
        follower -> {
          List<Path> files = Grader.files(folder, others);
          return Map.entry(grader.mark(folder, files, follower), files);
        },
        done -> {
          desk.openFiles().reading("handed in", done.getValue());
          show(Optional.of(done.getKey()));
        },
        desk::refuse);
  }

  private static Writing copies(Lesson lesson, Roster roster, Path folder, boolean web) {
    StudentCopies copies = new StudentCopies(lesson);
    CopyFolder out = new CopyFolder(copies, roster, folder);
    Optional<CopyPages> pages = Optional.of(new CopyPages(out)).filter(it -> web);
    return new Writing(
        Stream.concat(out.files().stream(), pages.stream().flatMap(it -> it.files().stream()))
            .toList(),
        follower -> {
          List<String> warnings = copies.warnings(follower.between(0, 0.2));
          out.write(follower.between(0.2, web ? 0.3 : 1));
          pages.ifPresent(it -> it.write(follower.between(0.3, 1)));
          return notice(
              trn(
                  roster.ids().size(),
                  "Saved {0} copy in {1}.",
                  "Saved {0} copies in {1}.",
                  folder),
              warnings);
        });
  }

  private static Writing sheets(Assignment exercises, List<String> ids, Path file) {
    Path key = Worksheet.keyBeside(file);
    return new Writing(
        List.of(key),
        follower -> {
          Worksheet worksheet = Worksheet.of(exercises, ids, follower);
          worksheet.write(file);
          return notice(
              tr("Saved {0} and {1}.", file, key.getFileName()),
              worksheet.warning().stream().toList());
        });
  }

  private static Writing marks(Gradebook book, MarkFiles files) {
    Optional<ScoredRoster> scored =
        book.roster().map(it -> new ScoredRoster(book, it, Optional.empty()));
    Map<Path, Supplier<String>> extras = files.extras(book, scored);
    return new Writing(
        List.copyOf(extras.keySet()),
        follower -> {
          files.write(book, extras);
          return Notice.news(
              tr("Saved {0}, with a summary and the feedback beside it.", files.csv())
                  + scored.map(it -> " " + it.account()).orElse(""));
        });
  }

  private static Notice notice(String news, List<String> warnings) {
    return warnings.isEmpty()
        ? Notice.news(news)
        : Notice.error(news + " " + String.join(" ", warnings));
  }

  private void withRoster(Consumer<Optional<Roster>> next) {
    Supplier<Optional<Roster>> roster = students.roster();
    job.start(follower -> roster.get(), next, desk::refuse);
  }

  private void prepare(Supplier<Writing> writing) {
    job.start(follower -> writing.get(), this::write, desk::refuse);
  }

  /** No dialog has asked about these files, so one that is there is replaced only on request. */
  private void write(Writing writing) {
    if (!desk.openFiles().allow(writing.files())) {
      return;
    }
    Runnable go = () -> job.start(writing.work(), desk::tell, desk::refuse);
    writing.files().stream()
        .filter(Files::exists)
        .findFirst()
        .ifPresentOrElse(
            file ->
                desk.tell(
                    Notice.error(tr("{0} is there already, so nothing was written.", file))
                        .offering(tr("Replace"), go)),
            go);
  }

  private void create(String name, String lesson) {
    desk.chooser()
        .save(tr("Save as a lesson"), name + ".md")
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

  private void read(Path file) {
    job.start(
        follower -> Read.of(file),
        found -> {
          desk.classroom().marked().set(Optional.of(file));
          desk.openFiles().reading("marked lesson", found.lesson().files());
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
                    () -> Read.of(file),
                    found -> {
                      if (!found.lesson().source().equals(set.flatMap(it -> it.lesson().source()))
                          && desk.classroom().marked().get().equals(Optional.of(file))) {
                        choose(Optional.of(found));
                      }
                    },
                    message -> {
                      choose(Optional.empty());
                      desk.refuse(message);
                    }));
  }

  private void choose(Optional<Read> chosen) {
    set = chosen;
    setLesson.setText(
        chosen
            .map(Read::homework)
            .map(MarkingController::describe)
            .orElse(
                tr(
                    "Homework is a lesson with exercises, code to fix, or questions that carry"
                        + " marks.")));
    Controls.present(editSet, desk.classroom().marked().get().isPresent());
    Controls.present(trySet, chosen.isPresent());
    saveCopies.setDisable(chosen.isEmpty());
    printSheets.setDisable(chosen.filter(it -> it.homework().exercises().size() > 0).isEmpty());
    markFolder.setDisable(chosen.isEmpty());
    show(Optional.empty());
  }

  private static String describe(Homework homework) {
    int own = homework.items().size() - homework.exercises().parts().size();
    return tr(
        "“{0}” sets {1} and {2}, for {3} marks. Its file gives the answers away, so hand out only"
            + " the copies.",
        homework.title(),
        trn(homework.exercises().size(), "{0} exercise", "{0} exercises"),
        trn(own, "{0} part of its own", "{0} parts of its own"),
        homework.outOf());
  }

  private void show(Optional<Gradebook> found) {
    gradebook = found;
    saveMarks.setDisable(found.isEmpty());
    marksSummary.setText(found.map(Gradebook::summary).orElse(""));
    marks.show(found);
    missed.getItems().setAll(found.map(Gradebook::tallies).orElse(List.of()));
  }
}
