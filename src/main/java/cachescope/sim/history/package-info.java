/** What clients were told, and so what they may rightly expect to read. */
@NullMarked
package cachescope.sim.history;

import org.jspecify.annotations.NullMarked;
