/** What the window shows and can do, with no node in it, so that it runs without a screen. */
@NullMarked
package cachescope.ui.model;

import org.jspecify.annotations.NullMarked;
