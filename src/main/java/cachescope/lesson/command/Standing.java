package cachescope.lesson.command;

import cachescope.sim.search.Question;

/**
 * How a challenge stands.
 *
 * @param sentence what to tell the student, beside the goal
 */
public record Standing(String goal, Question question, Status status, String sentence)
    implements Note {
  /** How far the student has come. */
  public enum Status {
    OPEN,
    /** The attempt is over, or has broken the rules. Another may still succeed. */
    MISSED,
    MET
  }

  public boolean met() {
    return status == Status.MET;
  }
}
