/** The command line: {@code main} and a class for each subcommand. */
@NullMarked
package cachescope.cli;

import org.jspecify.annotations.NullMarked;
