package cachescope.lesson.exercise;

import cachescope.sim.replay.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The marks for an assignment's exercises, with no roster.
 *
 * @deprecated {@link Grader} marks any homework, and gives a {@link Gradebook}
 */
@Deprecated
public record Marking(Assignment assignment, List<Marked> rows) {

  /** Marks every file in and below a folder. */
  public static Marking of(Assignment assignment, Path folder, Progress progress) {
    Grader grader = new Grader(Homework.of(assignment), Optional.empty(), Optional.empty());
    return new Marking(
        assignment,
        grader.mark(folder, Grader.files(folder, List.of()), progress).rows().stream()
            .map(
                row ->
                    new Marked(
                        row.file(),
                        row.student(),
                        row.status(),
                        row.answers().stream().map(it -> it.mark().right()).toList(),
                        row.note()))
            .toList());
  }

  public String summary() {
    return gradebook().summary();
  }

  public String csv() {
    return gradebook().csv();
  }

  private Gradebook gradebook() {
    Homework homework = Homework.of(assignment);
    return new Gradebook(
        homework, Optional.empty(), rows.stream().map(row -> grade(row, homework)).toList());
  }

  private static Grade grade(Marked row, Homework homework) {
    List<Homework.Answered> answers = new ArrayList<>();
    for (boolean right : row.marks()) {
      Assessment mark =
          new Assessment(
              right ? Assessment.Result.RIGHT : Assessment.Result.WRONG, "", "", Optional.empty());
      answers.add(new Homework.Answered(homework.items().get(answers.size()), "", mark));
    }
    return new Grade(row.student(), row.status(), answers, row.file(), row.note());
  }
}
