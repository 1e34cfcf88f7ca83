package cachescope.lesson.exercise;

import java.util.List;

/**
 * One row of the marks: a piece of work, a file that could not be read, or a student who sent none.
 *
 * @param student as {@link Students#id} spells it, or nothing for a damaged file
 * @param answers one for each item of the homework; none if nothing was marked
 * @param file its path below the folder
 * @param note what the instructor should know, or nothing
 */
public record Grade(
    String student,
    Marked.Status status,
    List<Homework.Answered> answers,
    String file,
    String note) {

  public boolean hasScore() {
    return !answers.isEmpty();
  }

  public int score() {
    return answers.stream().mapToInt(Homework.Answered::score).sum();
  }

  /** Whether its score stands as it is, with no choice left to the instructor. */
  public boolean counts() {
    return status == Marked.Status.MARKED || status == Marked.Status.LATE;
  }

  /** The note with its place, as an error is written. A damaged file's has its line already. */
  public String complaint() {
    String line = status == Marked.Status.DAMAGED ? note : file + ":1: " + note;
    return line.replaceAll("\\p{Cc}", " ");
  }

  Grade as(Marked.Status other, String why) {
    return new Grade(student, other, answers, file, (why + " " + note).strip());
  }

  Grade withoutScore() {
    return new Grade(student, status, List.of(), file, note);
  }
}
