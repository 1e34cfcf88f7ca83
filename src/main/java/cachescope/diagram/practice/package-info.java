/**
 * Exercises that are worked on their picture. Internal: this package is not part of the released
 * API.
 */
@NullMarked
package cachescope.diagram.practice;

import org.jspecify.annotations.NullMarked;
