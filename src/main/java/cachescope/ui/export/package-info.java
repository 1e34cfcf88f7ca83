/** The screen that exports what is on the stage in any format. */
@NullMarked
package cachescope.ui.export;

import org.jspecify.annotations.NullMarked;
