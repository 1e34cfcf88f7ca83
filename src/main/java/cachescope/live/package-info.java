/** Real threads and sockets: a server for memcached's text protocol. */
@NullMarked
package cachescope.live;

import org.jspecify.annotations.NullMarked;
