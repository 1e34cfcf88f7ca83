/**
 * The lesson language. A button, a console line and a lesson line all become one of these commands.
 */
@NullMarked
package cachescope.lesson.command;

import org.jspecify.annotations.NullMarked;
