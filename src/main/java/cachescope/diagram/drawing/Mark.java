package cachescope.diagram.drawing;

/**
 * A shape under the id that it keeps from one drawing to the next.
 *
 * @param entrance where it comes from when it is new, as an offset
 * @param late whether it is an effect, which waits for its cause to arrive
 */
public record Mark(String id, Shape shape, Point entrance, boolean late) {}
