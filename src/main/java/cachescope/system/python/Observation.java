package cachescope.system.python;

/** A piece of a rule's text, and the value that it had. */
public record Observation(String expression, Datum value) {}
