/** Turns a place in a run into a drawing. Each view has a package of its own. */
@NullMarked
package cachescope.diagram;

import org.jspecify.annotations.NullMarked;
