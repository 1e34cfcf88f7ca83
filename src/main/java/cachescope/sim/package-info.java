/** The scheduler, which owns time, faults and locks, and the stores that it runs requests on. */
@NullMarked
package cachescope.sim;

import org.jspecify.annotations.NullMarked;
