/** Small controls that several features use. */
@NullMarked
package cachescope.ui.control;

import org.jspecify.annotations.NullMarked;
