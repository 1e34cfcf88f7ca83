package cachescope.sim.trace;

import static cachescope.system.model.Messages.tr;

/**
 * A line of a lesson's own code.
 *
 * @param index its place in its def, where the {@code def} line is 0
 * @param line its number in the text that the def came from
 * @param text the line itself, without its indentation
 */
public record CodeLocation(String function, int index, int line, String text) {
  /** The function and the line's text, for a sentence. */
  public String phrase() {
    return tr("{0}, at “{1}”", function, text);
  }
}
