/** The arithmetic from daily users to load, and the machines that the load needs. */
@NullMarked
package cachescope.diagram.sizing;

import org.jspecify.annotations.NullMarked;
