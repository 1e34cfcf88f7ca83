package cachescope.system.python;

/** A variable to show. A range or a dict's view is a list, and a value too large is {@code "…"}. */
public record Variable(String name, Datum value, boolean parameter) {}
