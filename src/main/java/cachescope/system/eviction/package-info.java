/** Eviction policies: which key leaves a full cache, and why. */
@NullMarked
package cachescope.system.eviction;

import org.jspecify.annotations.NullMarked;
