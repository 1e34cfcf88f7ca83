/** Replays a sequence of keys, read or generated, to compare eviction policies. */
@NullMarked
package cachescope.sim.replay;

import org.jspecify.annotations.NullMarked;
