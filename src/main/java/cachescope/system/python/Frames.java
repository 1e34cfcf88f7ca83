package cachescope.system.python;

import java.util.List;

/** The state of a run. It is valid only during the callback that is given it. */
public interface Frames {
  /** The defs that have not yet returned, outermost first. */
  List<Frame> visible();

  /**
   * All that the rest of the run depends on, with the pending call or the value being returned. Two
   * runs with equal continuations make the same calls and give the same result, if the host gives
   * them the same answers. Only the count of instructions used so far is left out, so that a loop
   * which makes no progress has an equal continuation each time round.
   */
  Object continuation();

  /**
   * Which earlier call of the host, counted from 0, gave the very value that the pending call
   * passes as this argument. It is -1 for None, a bool, and any value that the code has made
   * itself.
   */
  int origin(int argument);
}
