/** The panel beside the eviction views, and the tool that compares policies on a real trace. */
@NullMarked
package cachescope.ui.eviction;

import org.jspecify.annotations.NullMarked;
