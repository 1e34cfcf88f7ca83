package cachescope.sim.cluster;

/** An operation needs a machine that is down. It has had no effect. */
public final class Unreachable extends RuntimeException {
  private static final long serialVersionUID = 1;

  Unreachable() {
    super(null, null, false, false);
  }
}
