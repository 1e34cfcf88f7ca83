/**
 * Every schedule of a race, and what the bad ones share. Internal: this package is not part of the
 * released API.
 */
@NullMarked
package cachescope.diagram.schedules;

import org.jspecify.annotations.NullMarked;
