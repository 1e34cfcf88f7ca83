/** Forms that write commands for the user, and the switch that serves the sandbox's cache. */
@NullMarked
package cachescope.ui.sandbox;

import org.jspecify.annotations.NullMarked;
