package cachescope.sim.trace;

/**
 * Why an operation cannot run yet. The holder is empty if that request has ended without letting
 * go.
 */
public record Wait(Resource resource, String holder) {
  /** What a request can wait for. */
  public enum Resource {
    LOCK,
    LEASE,
    ROW_LOCK
  }
}
