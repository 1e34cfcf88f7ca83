/** Spreading keys over machines: the schemes, the ring, shards and replicas. */
@NullMarked
package cachescope.system.cluster;

import org.jspecify.annotations.NullMarked;
