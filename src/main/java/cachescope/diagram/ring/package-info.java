/** Keys on shards: the ring, the schemes that are not rings, and the load on each shard. */
@NullMarked
package cachescope.diagram.ring;

import org.jspecify.annotations.NullMarked;
