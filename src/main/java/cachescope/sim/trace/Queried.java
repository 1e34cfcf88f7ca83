package cachescope.sim.trace;

import cachescope.system.store.SqlConsole;

/** The SQL console's latest answer. */
public record Queried(SqlConsole.Answer answer) implements Exhibit {}
