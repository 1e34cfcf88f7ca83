/** Paints drawings with Java2D, which needs no display, and writes them to files. */
@NullMarked
package cachescope.export;

import org.jspecify.annotations.NullMarked;
