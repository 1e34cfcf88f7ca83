/** Hits and queries against simulated time. Internal: not part of the released API. */
@NullMarked
package cachescope.diagram.traffic;

import org.jspecify.annotations.NullMarked;
