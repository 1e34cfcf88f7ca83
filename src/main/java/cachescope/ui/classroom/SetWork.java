package cachescope.ui.classroom;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.export.Output;
import cachescope.export.SlideExport;
import cachescope.lesson.exercise.Assignment;
import cachescope.lesson.exercise.HandIn;
import cachescope.ui.Desk;
import cachescope.ui.model.Notice;
import cachescope.ui.model.Worker;
import java.nio.file.Path;
import java.util.List;

/** The student's answers to an assignment, which the notebook keeps as they are typed. */
record SetWork(Assignment assignment, Notebook notebook) {
  String answer(String part) {
    return notebook.logbook().work(assignment.code(), student(), part);
  }

  void keep(String part, String answer) {
    notebook.write(page -> page.work(assignment.code(), student(), part, answer));
  }

  String tally() {
    int parts = assignment.parts().size();
    return tr("Answered: {0} of {1}", parts - unanswered().size(), parts);
  }

  /** Asks where to save the answers, and has the worker write them. */
  void handIn(Desk desk, Worker worker) {
    HandIn work = HandIn.of(assignment, student(), this::answer);
    List<String> blank = unanswered();
    desk.chooser()
        .save(
            tr("Save your work, to hand in"),
            SlideExport.stem(student() + " " + assignment.title()) + ".txt")
        .ifPresent(file -> worker.submit(() -> write(work, blank, file), desk::tell, desk::refuse));
  }

  private static Notice write(HandIn work, List<String> blank, Path file) {
    Output.write(file, work.text().getBytes(UTF_8));
    return blank.isEmpty()
        ? Notice.news(tr("Saved {0}. Send that file to your instructor.", file))
        : Notice.error(tr("Saved {0}, with no answer to {1}.", file, String.join(", ", blank)));
  }

  private List<String> unanswered() {
    return assignment.parts().stream().filter(part -> answer(part).isBlank()).toList();
  }

  private String student() {
    return notebook.logbook().student();
  }
}
