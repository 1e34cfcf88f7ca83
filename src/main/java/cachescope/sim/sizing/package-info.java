/** From daily users to load, and from load to machines. */
@NullMarked
package cachescope.sim.sizing;

import org.jspecify.annotations.NullMarked;
