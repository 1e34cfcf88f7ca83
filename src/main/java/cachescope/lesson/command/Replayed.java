package cachescope.lesson.command;

import java.util.List;

/** The plain commands, a step each, that a {@code play} came down to. */
public record Replayed(List<String> lines) implements Note {}
