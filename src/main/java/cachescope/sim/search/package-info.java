/** The search over all the schedules of some requests, and the properties that it checks. */
@NullMarked
package cachescope.sim.search;

import org.jspecify.annotations.NullMarked;
