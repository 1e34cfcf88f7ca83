package cachescope.system.python;

import static cachescope.system.model.Messages.tr;

/**
 * The world outside the code. To pause a request, a host throws an unchecked exception of its own,
 * which passes through untouched, and later runs the request again with the same answers.
 */
public interface Host {
  /** Performs an operation. A {@link PythonFault} thrown from here is given the call's place. */
  Datum call(HostCall call, Frames frames);

  /** The dict that a rule reads as {@code replies}. It is asked for at most once in a run. */
  default Datum replies() {
    throw new PythonFault(tr("only a rule has replies. Use it in the def that \"check\" names."));
  }

  /** A request is about to return, or to end with a fault. Only its variables may be looked at. */
  default void ending(Frames frames) {}
}
