/** The controls of the ring view. */
@NullMarked
package cachescope.ui.ring;

import org.jspecify.annotations.NullMarked;
