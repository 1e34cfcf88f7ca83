package cachescope.sim.trace;

/**
 * An immutable snapshot of an experiment beside the user system, such as policies racing through a
 * sequence. The state keeps the latest of each class, and the next one is made from it.
 */
public interface Exhibit {}
