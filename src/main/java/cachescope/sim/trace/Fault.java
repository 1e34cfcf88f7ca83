package cachescope.sim.trace;

import cachescope.system.model.Named;

/**
 * A way for a request to end in an error. Its transaction is rolled back and its locks are freed.
 */
public enum Fault implements Named {
  /** The next operation fails, with no effect. */
  FAIL,
  /** The next operation takes effect, but its answer never arrives. */
  TIMEOUT,
  /** The request dies before its next operation. */
  CRASH,
  /** The database ends a deadlock by giving up this request's transaction. */
  ABORT
}
