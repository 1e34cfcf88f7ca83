package cachescope.lesson.command;

/**
 * A command and where it came from.
 *
 * @param text the command without its comment; a definition has several lines
 */
public record Statement(int line, String text, Spec spec, Command command) {}
