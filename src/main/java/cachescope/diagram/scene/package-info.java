/** What every view is given to draw from, and the pieces that several of them draw. */
@NullMarked
package cachescope.diagram.scene;

import org.jspecify.annotations.NullMarked;
