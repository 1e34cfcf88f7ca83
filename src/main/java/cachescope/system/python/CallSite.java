package cachescope.system.python;

/** An operation in a def's text, and the index of its line in {@link Definition#lines}. */
public record CallSite(Builtin builtin, int line) {}
