/**
 * A lesson as a room sees it: each picture under a heading, beside the words that go with it. The
 * presenting stage and the deck of slides both show this. Internal: this package is not part of the
 * released API.
 */
@NullMarked
package cachescope.diagram.talk;

import org.jspecify.annotations.NullMarked;
