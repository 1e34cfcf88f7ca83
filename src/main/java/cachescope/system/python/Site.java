package cachescope.system.python;

/** A line of a def, as an index into its {@link Definition#lines}. */
public record Site(String function, int line) {}
