/** An experiment with keys and shards: where each key goes, and what moves when shards change. */
@NullMarked
package cachescope.sim.ring;

import org.jspecify.annotations.NullMarked;
