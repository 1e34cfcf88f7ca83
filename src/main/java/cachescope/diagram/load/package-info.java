/** The charts of a live load run. */
@NullMarked
package cachescope.diagram.load;

import org.jspecify.annotations.NullMarked;
