package cachescope.lesson.command;

import cachescope.sim.search.Outcome;

/** What a {@code check} found. */
public record Searched(Outcome outcome) implements Note {}
