package cachescope.sim.request;

import cachescope.sim.trace.Held;
import java.util.List;

/**
 * What a paused request has in hand.
 *
 * @param held its variables, to be shown
 * @param future equal for two runs of one request that will behave alike from here on
 */
public record Locals(List<Held> held, Object future) {}
