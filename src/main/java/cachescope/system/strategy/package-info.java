/** Caching strategies as short lists of steps, and the one interpreter that runs them. */
@NullMarked
package cachescope.system.strategy;

import org.jspecify.annotations.NullMarked;
