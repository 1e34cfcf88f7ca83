/** The lesson editor, and the reloading of a lesson whose file has changed. */
@NullMarked
package cachescope.ui.editor;

import org.jspecify.annotations.NullMarked;
