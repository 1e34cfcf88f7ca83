/** Eviction policies side by side on one sequence, a request at a time. */
@NullMarked
package cachescope.sim.lanes;

import org.jspecify.annotations.NullMarked;
