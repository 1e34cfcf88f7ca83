/** Checking every schedule: of the race on the stage, and of every strategy in a grid. */
@NullMarked
package cachescope.ui.races;

import org.jspecify.annotations.NullMarked;
