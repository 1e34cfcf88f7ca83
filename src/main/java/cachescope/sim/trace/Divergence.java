package cachescope.sim.trace;

import cachescope.system.model.Value;

/**
 * A live entry that differs from the database.
 *
 * @param writer the request that last wrote the row, or empty
 */
public record Divergence(Value cached, Value truth, String writer) {}
