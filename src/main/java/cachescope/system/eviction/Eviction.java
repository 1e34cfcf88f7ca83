package cachescope.system.eviction;

/** A key that had to leave, and the policy's reason. */
public record Eviction<K>(K victim, Reason reason) {}
