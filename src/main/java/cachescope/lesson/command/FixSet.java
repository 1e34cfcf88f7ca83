package cachescope.lesson.command;

import cachescope.system.python.Program;
import java.util.List;

/**
 * A lesson has set code to fix.
 *
 * @param names the defs that a student may replace
 * @param program all the lesson's defs at that point
 */
public record FixSet(FixCommand command, List<String> names, Program program) implements Note {}
