/** Paints drawings with JavaFX nodes, and animates from one to the next. */
@NullMarked
package cachescope.ui.stage;

import org.jspecify.annotations.NullMarked;
