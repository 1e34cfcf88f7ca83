/** The side panel of the Machines view. */
@NullMarked
package cachescope.ui.machines;

import org.jspecify.annotations.NullMarked;
