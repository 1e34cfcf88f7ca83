package cachescope.sim.trace;

/**
 * An operation, and the site in its request's code that makes it.
 *
 * @param inStrategy whether that site is a step of a strategy, and not the service's own code
 */
public record Call(Operation operation, int site, boolean inStrategy) {}
