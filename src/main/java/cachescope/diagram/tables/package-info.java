/** The Tables view. */
@NullMarked
package cachescope.diagram.tables;

import org.jspecify.annotations.NullMarked;
