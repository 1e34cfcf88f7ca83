/** A lesson or the sandbox: its page, the stage, the transport and the console. */
@NullMarked
package cachescope.ui.workspace;

import org.jspecify.annotations.NullMarked;
