package cachescope.lesson.command;

/** What a command found out, as opposed to what it did. */
public interface Note {}
