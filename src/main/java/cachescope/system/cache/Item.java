package cachescope.system.cache;

import cachescope.system.model.Value;
import java.time.Instant;

/** A cache entry's value, and the first instant at which it is gone. */
public record Item(Value value, Instant expiresAt) {}
