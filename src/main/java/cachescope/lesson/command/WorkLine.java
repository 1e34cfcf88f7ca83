package cachescope.lesson.command;

import cachescope.system.model.Named;
import java.util.List;

/** A line about homework. It does nothing to the run, from which it is read afterwards. */
public sealed interface WorkLine extends Command, Note {
  /** The most that one part can be worth. */
  int MOST_MARKS = 100;

  @Override
  default void run(Context context) {
    context.note(this);
  }

  /** What the next question, challenge or fix is worth, or each part of the next exercises. */
  record Weight(int marks) implements WorkLine {}

  /** Opens a student's copy. {@code code} names the homework in what is handed in. */
  record Owner(String code, String student) implements WorkLine {}

  /** Commands that bring an empty system to the picture of this page's exercise. */
  record Figure(List<String> lines) implements WorkLine {}

  /**
   * Something to answer in a student's copy.
   *
   * @param words what its form needs
   */
  record Blank(String name, int marks, String prompt, Form form, List<String> words)
      implements WorkLine {}

  /** How an answer is given. */
  enum Form implements Named {
    TYPE,
    /** Its words are each option's value and label. */
    CHOOSE,
    /** Its words are the names of the running requests. */
    MOVES,
    /** Its one word is the key of a fix. */
    CODE
  }
}
