package cachescope.diagram.drawing;

/** Text that is drawn in short, and the whole of it for a tooltip. */
public record Excerpt(String shown, String whole) {}
