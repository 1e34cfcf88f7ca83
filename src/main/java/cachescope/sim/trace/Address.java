package cachescope.sim.trace;

/**
 * Where a call goes.
 *
 * @param local whether to the cache in an app server's own memory
 * @param machine the one that the code names; if empty, the one that its key or table belongs on,
 *     or the first app server
 */
public record Address(boolean local, String machine) {
  public static final Address ROUTED = new Address(false, "");

  public boolean isRouted() {
    return !local && machine.isEmpty();
  }
}
