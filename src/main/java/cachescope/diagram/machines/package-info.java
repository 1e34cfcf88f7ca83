/** The machines behind the services, and the way that a request takes through them. */
@NullMarked
package cachescope.diagram.machines;

import org.jspecify.annotations.NullMarked;
