package cachescope.lesson.command;

import cachescope.sim.search.Ruling;

/** What the lesson's own rule says of a race that has just ended. */
public record Judged(Ruling ruling) implements Note {}
