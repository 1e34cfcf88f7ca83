/**
 * The small part of Python in which a lesson's author writes requests and rules. Internal: this
 * package is not part of the released API.
 *
 * <p>{@code Tokenizer} cuts the text into tokens, {@code Parser} builds a tree, {@code Compiler}
 * turns each {@code def} into instructions, and {@code Interpreter} runs them on a stack. Start at
 * {@link cachescope.system.python.Program}.
 */
@NullMarked
package cachescope.system.python;

import org.jspecify.annotations.NullMarked;
