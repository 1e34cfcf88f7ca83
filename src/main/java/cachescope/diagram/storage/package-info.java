/** The wide-column store beside its SQL tables, and the SQL console. */
@NullMarked
package cachescope.diagram.storage;

import org.jspecify.annotations.NullMarked;
