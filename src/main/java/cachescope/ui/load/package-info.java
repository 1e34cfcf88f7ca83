/** The live load tool. */
@NullMarked
package cachescope.ui.load;

import org.jspecify.annotations.NullMarked;
