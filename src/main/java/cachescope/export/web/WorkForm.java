package cachescope.export.web;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;
import static java.util.stream.Collectors.joining;

import cachescope.lesson.Block;
import cachescope.lesson.Fix;
import cachescope.lesson.Fixes;
import cachescope.lesson.Lesson;
import cachescope.lesson.command.FixScene;
import cachescope.lesson.command.Statement;
import cachescope.lesson.command.WorkLine;
import cachescope.lesson.exercise.HandIn;
import cachescope.lesson.exercise.Paper;
import cachescope.lesson.exercise.Students;
import cachescope.lesson.exercise.Task;
import cachescope.system.model.InputException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** What a student's copy asks. It is read from the copy alone, and so holds no answer. */
final class WorkForm {
  private final Paper paper;
  private final IdentityHashMap<Lesson.Page, Task> tasks = new IdentityHashMap<>();

  /** A visible scene of a fix, as text. */
  record Trial(String title, String lines) {}

  /**
   * Something to answer.
   *
   * @param starter the code that the student is given
   */
  record Blank(
      String name,
      String marks,
      String prompt,
      WorkLine.Form form,
      List<String> words,
      String starter,
      List<Trial> trials) {}

  /**
   * All of the form.
   *
   * @param id what the answers are kept under
   * @param file the name of the file to hand in
   * @param head the lines of that file before its answers
   */
  record Data(String id, String file, List<String> head, List<Blank> blanks) {}

  WorkForm(Paper paper) {
    this.paper = paper;
    for (Lesson.Page page : paper.lesson().pages()) {
      if (page.statements().stream().anyMatch(it -> blankOf(it).isPresent())) {
        tasks.put(page, paper.task(paper.student(), tasks.size()));
      }
    }
  }

  /** The task of a page that draws its own picture, which is no part of the lesson's run. */
  Optional<Task> figureOf(Lesson.Page page) {
    return Optional.ofNullable(tasks.get(page)).filter(task -> page.figure().isPresent());
  }

  /** Whether a block only says in prose what a field of the form asks. */
  boolean replaces(Block block, Lesson.Page page) {
    Task task = tasks.get(page);
    return task != null && !task.statement().contains(block);
  }

  /** The index of the blank that a statement sets, if it sets one. */
  Optional<Integer> blankOf(Statement statement) {
    return statement.command() instanceof WorkLine.Blank blank
        ? Optional.of(paper.blanks().indexOf(blank))
        : Optional.empty();
  }

  Data data(Fixes fixes) {
    return new Data(
        paper.code() + ":" + paper.student(),
        Students.fileStem(paper.student()) + ".txt",
        HandIn.of(paper, paper.student(), name -> "")
            .text()
            .lines()
            .takeWhile(line -> !line.matches("end|answer .*"))
            .toList(),
        paper.blanks().stream().map(blank -> blank(blank, fixes)).toList());
  }

  private Blank blank(WorkLine.Blank blank, Fixes fixes) {
    Optional<Fix> fix =
        Optional.of(blank)
            .filter(it -> it.form() == WorkLine.Form.CODE)
            .map(it -> fixOf(it, fixes));
    return new Blank(
        blank.name(),
        trn(blank.marks(), "({0} mark)", "({0} marks)"),
        blank.prompt(),
        blank.form(),
        blank.words(),
        fix.map(Fix::starter).orElse(""),
        fix.stream()
            .flatMap(it -> it.scenes().stream())
            .filter(it -> !it.hidden())
            .map(WorkForm::trial)
            .toList());
  }

  private Fix fixOf(WorkLine.Blank blank, Fixes fixes) {
    return fixes.all().stream()
        .filter(fix -> blank.words().contains(fix.key()))
        .findFirst()
        .orElseThrow(
            () ->
                InputException.at(
                    paper.lesson().file(),
                    1,
                    tr("this line of a student's copy has been changed. Ask for the file again.")));
  }

  private static Trial trial(FixScene scene) {
    return new Trial(
        scene.title(), scene.statements().stream().map(Statement::text).collect(joining("\n")));
  }
}
