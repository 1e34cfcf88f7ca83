package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.export.Output;
import cachescope.export.SlideExport;
import cachescope.lesson.command.WorkLine;
import cachescope.lesson.exercise.HandIn;
import cachescope.lesson.exercise.Paper;
import cachescope.lesson.exercise.Task;
import cachescope.lesson.exercise.Tasks;
import cachescope.ui.Desk;
import cachescope.ui.Screen;
import cachescope.ui.model.Notice;
import cachescope.ui.model.Opening;
import cachescope.ui.model.Worker;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The student's answers to set work. The notebook keeps them as they are typed, but for code, which
 * is kept by its editor.
 */
final class SetWork {
  private final Tasks tasks;
  private final Desk desk;
  private final Notebook notebook;
  private final Optional<Paper> paper;
  private final Map<String, String> code = new HashMap<>();

  SetWork(Tasks tasks, Desk desk) {
    this.tasks = tasks;
    this.desk = desk;
    notebook = desk.classroom().notebook();
    paper = tasks instanceof Paper copy ? Optional.of(copy) : Optional.empty();
  }

  Tasks tasks() {
    return tasks;
  }

  String student() {
    return tasks.owner().orElse(notebook.logbook().student());
  }

  String answer(String part) {
    return code.getOrDefault(part, notebook.logbook().work(tasks.code(), student(), part).strip());
  }

  void keep(String part, String answer) {
    notebook.write(page -> page.work(tasks.code(), student(), part, answer));
  }

  /** Calls back once it has the student's code as it now stands. */
  void readCode(Runnable done) {
    readCode(
        paper.stream()
            .flatMap(it -> it.blanks().stream())
            .filter(it -> it.form() == WorkLine.Form.CODE)
            .iterator(),
        done);
  }

  /** Turns to the page of the lesson that has a task's code. */
  void editCode(Task task) {
    paper.ifPresent(
        it ->
            desk.workbench()
                .openAt(
                    () ->
                        Optional.of(
                            new Opening(
                                it.lesson(),
                                task.picture().stops().get(task.scene()).bookmark()))));
    desk.screen().set(Screen.WORKSPACE);
  }

  String tally() {
    int parts = tasks.parts().size();
    return tr("Answered: {0} of {1}", parts - unanswered().size(), parts);
  }

  /** Asks where to save the answers, and has the worker write them. */
  void handIn(Worker worker) {
    readCode(
        () -> {
          HandIn work = HandIn.of(tasks, student(), this::answer);
          List<String> blank = unanswered();
          desk.chooser()
              .save(
                  tr("Save your work, to hand in"),
                  SlideExport.stem(student() + " " + tasks.title()) + ".txt")
              .ifPresent(
                  file -> worker.submit(() -> write(work, blank, file), desk::tell, desk::refuse));
        });
  }

  private void readCode(Iterator<WorkLine.Blank> blanks, Runnable done) {
    if (!blanks.hasNext()) {
      done.run();
      return;
    }
    WorkLine.Blank blank = blanks.next();
    desk.coding()
        .kept(
            paper.orElseThrow().lesson(),
            blank.words().get(0),
            text -> {
              code.put(blank.name(), text.isBlank() ? "" : text.stripTrailing() + "\n");
              readCode(blanks, done);
            });
  }

  private static Notice write(HandIn work, List<String> blank, Path file) {
    Output.write(file, work.text().getBytes(UTF_8));
    return blank.isEmpty()
        ? Notice.news(tr("Saved {0}. Send that file to your instructor.", file))
        : Notice.error(tr("Saved {0}, with no answer to {1}.", file, String.join(", ", blank)));
  }

  private List<String> unanswered() {
    return tasks.parts().stream().filter(part -> answer(part).isBlank()).toList();
  }
}
