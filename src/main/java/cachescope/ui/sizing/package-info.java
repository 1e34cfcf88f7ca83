/** The form of the sizing view. */
@NullMarked
package cachescope.ui.sizing;

import org.jspecify.annotations.NullMarked;
