package cachescope.sim.cluster;

/**
 * One server.
 *
 * @param shard the shard whose rows it holds, which keeps its name through a failover; empty for a
 *     cache node
 */
public record Machine(String name, Role role, String shard, boolean up) {
  /** What a machine does. */
  public enum Role {
    CACHE,
    PRIMARY,
    REPLICA
  }

  static Machine cache(String name) {
    return new Machine(name, Role.CACHE, "", true);
  }

  static Machine primary(String name) {
    return new Machine(name, Role.PRIMARY, name, true);
  }

  Machine as(Role other) {
    return new Machine(name, other, shard, up);
  }

  Machine up(boolean running) {
    return new Machine(name, role, shard, running);
  }
}
