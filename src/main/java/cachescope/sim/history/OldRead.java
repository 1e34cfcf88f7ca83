package cachescope.sim.history;

import cachescope.sim.trace.Reply;

/** A read that returned a value which an acknowledged write had replaced before the read began. */
public record OldRead(String who, Subject subject, Reply reply) {}
