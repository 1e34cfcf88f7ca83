/** Words for what happened: a caption for each step, and a label for each message. */
@NullMarked
package cachescope.diagram.narration;

import org.jspecify.annotations.NullMarked;
