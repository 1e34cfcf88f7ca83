/** Real threads and sockets: a server and a client for memcached's text protocol. */
@NullMarked
package cachescope.live;

import org.jspecify.annotations.NullMarked;
