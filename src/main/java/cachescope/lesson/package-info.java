/** Lesson files, and running them into something that can be stepped through. */
@NullMarked
package cachescope.lesson;

import org.jspecify.annotations.NullMarked;
