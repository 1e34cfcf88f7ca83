package cachescope.lesson.command;

/** A line of a question. It changes nothing in the run, which is read for the answer afterwards. */
public sealed interface Asking extends Note {
  /** Opens a question. */
  record Asked(String prompt, Probe probe) implements Asking {}

  /**
   * An answer to choose.
   *
   * @param value what the run must give for it to be right
   * @param right whether the author says so, where no run can tell
   * @param because what to tell a student who chose it, or nothing
   */
  record Option(String value, String label, boolean right, String because) implements Asking {
    public static Option of(String value, String label) {
      return new Option(value, label, false, "");
    }

    public static Option of(String value) {
      return of(value, value);
    }
  }

  /** The author's explanation of the right answer. */
  record Because(String text) implements Asking {}

  /** The answer is read here. */
  record Reveal() implements Asking {}
}
