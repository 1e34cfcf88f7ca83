/** The request path and its sequence diagram, alone or beside the other shape of cache. */
@NullMarked
package cachescope.diagram.path;

import org.jspecify.annotations.NullMarked;
