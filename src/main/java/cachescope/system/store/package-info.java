/** The SQL of each table, and all JDBC. */
@NullMarked
package cachescope.system.store;

import org.jspecify.annotations.NullMarked;
