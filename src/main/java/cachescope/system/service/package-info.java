/** The user system itself: plain, straight-line code that knows nothing of traces or the screen. */
@NullMarked
package cachescope.system.service;

import org.jspecify.annotations.NullMarked;
