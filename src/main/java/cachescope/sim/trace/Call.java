package cachescope.sim.trace;

/** An operation, and the site in its request's code that makes it. */
public record Call(Operation operation, int site) {}
