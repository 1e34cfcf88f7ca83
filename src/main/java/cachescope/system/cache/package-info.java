/** A cache with memcached's semantics. */
@NullMarked
package cachescope.system.cache;

import org.jspecify.annotations.NullMarked;
