package cachescope.lesson.command;

import cachescope.sim.search.Rule;

/** A {@code watch} has named a rule. */
public record Watching(Rule rule) implements Note {}
