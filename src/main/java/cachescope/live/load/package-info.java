/** Real threads that run the user service on the real database, and what is measured of them. */
@NullMarked
package cachescope.live.load;

import org.jspecify.annotations.NullMarked;
