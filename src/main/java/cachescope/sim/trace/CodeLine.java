package cachescope.sim.trace;

/**
 * A line of the code on a request's card.
 *
 * @param site which of the request's calls the line makes, from 0, or {@link #NO_CALL}
 */
public record CodeLine(String text, int site) {
  public static final int NO_CALL = -1;

  public static CodeLine plain(String text) {
    return new CodeLine(text, NO_CALL);
  }
}
