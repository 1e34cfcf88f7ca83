package cachescope.lesson.command;

/**
 * A command and where it came from.
 *
 * @param text the command without its comment; a definition has several lines
 */
public record Statement(int line, String text, Spec spec, Command command) {
  /**
   * Whether a reader is shown it ahead. A check or a question would give its answer away, and a
   * seed tells nothing.
   */
  public boolean isListed() {
    return spec.group() != Spec.Group.EXPECT
        && spec.group() != Spec.Group.QUESTION
        && !spec.usage().startsWith("use seed");
  }
}
