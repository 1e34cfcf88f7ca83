/** Requests to the real services, and the replay that lets one pause between its operations. */
@NullMarked
package cachescope.sim.request;

import org.jspecify.annotations.NullMarked;
