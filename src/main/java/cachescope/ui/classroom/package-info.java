/** Predictions, progress, practice and marking in the window. */
@NullMarked
package cachescope.ui.classroom;

import org.jspecify.annotations.NullMarked;
