package cachescope.sim.sizing;

import cachescope.system.model.Named;

/** A stream of requests that some store has to serve. */
public enum Traffic implements Named {
  WRITES,
  READS,
  /** The reads that the cache cannot answer. */
  MISSES,
  /** What reaches the database behind a cache: the writes and the misses. */
  UNCACHED
}
