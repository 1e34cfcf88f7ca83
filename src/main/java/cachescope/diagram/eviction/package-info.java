/** The views of eviction: lanes, the structures inside them, the table of slots, and curves. */
@NullMarked
package cachescope.diagram.eviction;

import org.jspecify.annotations.NullMarked;
