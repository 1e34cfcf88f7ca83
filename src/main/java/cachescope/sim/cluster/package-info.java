/** The user system on many machines: shards, replicas and cache nodes, and the way to each. */
@NullMarked
package cachescope.sim.cluster;

import org.jspecify.annotations.NullMarked;
