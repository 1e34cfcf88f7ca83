/** The frame of the window, and the library that it opens on. */
@NullMarked
package cachescope.ui.shell;

import org.jspecify.annotations.NullMarked;
