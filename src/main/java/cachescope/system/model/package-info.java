/** Users, sessions and the plain values that every layer shares. */
@NullMarked
package cachescope.system.model;

import org.jspecify.annotations.NullMarked;
