/**
 * All that a service can reach: a cache, a database and secrets. The clock is {@code
 * InstantSource}.
 */
@NullMarked
package cachescope.system.port;

import org.jspecify.annotations.NullMarked;
