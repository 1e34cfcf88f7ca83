/** The side panels of the wide-column view and the SQL console. */
@NullMarked
package cachescope.ui.storage;

import org.jspecify.annotations.NullMarked;
