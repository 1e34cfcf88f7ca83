/** Questions whose answers come from the run, seeded exercises, handed-in work and its marking. */
@NullMarked
package cachescope.lesson.exercise;

import org.jspecify.annotations.NullMarked;
