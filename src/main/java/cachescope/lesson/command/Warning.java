package cachescope.lesson.command;

/** A command ran, and does not do what its author is likely to think. */
public record Warning(String text) implements Note {}
