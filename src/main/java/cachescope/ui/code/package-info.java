/**
 * Editing code in the window: the coloured text that the lesson editor uses too, fixing a request,
 * and writing code in the sandbox. Internal: this package is not part of the released API.
 */
@NullMarked
package cachescope.ui.code;

import org.jspecify.annotations.NullMarked;
