/** What happened in a run: immutable events with their changes, and the state that they fold to. */
@NullMarked
package cachescope.sim.trace;

import org.jspecify.annotations.NullMarked;
