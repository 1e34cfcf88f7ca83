package cachescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.system.model.InputException;
import java.io.OutputStream;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point. It does not extend {@code Application}, so that a plain jar can start it. */
@Command(
    name = "cachescope",
    description = "Teaches databases and caches by animating a real user system.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    subcommands = {
      RunCommand.class,
      CheckCommand.class,
      ExportCommand.class,
      CommandsCommand.class,
      RaceCommand.class,
      EvictCommand.class,
      RingCommand.class,
      EstimateCommand.class,
      ServeCommand.class
    })
public final class Main {
  static final int DONE = 0;
  static final int EXPECT_FAILED = 1;
  static final int BAD_INPUT = 2;

  public static void main(String[] args) {
    System.exit(execute(writer(System.out), writer(System.err), args));
  }

  /** Runs one command line, and returns its exit status. */
  static int execute(PrintWriter out, PrintWriter err, String... args) {
    return new CommandLine(new Main())
        .setOut(out)
        .setErr(err)
        .setExpandAtFiles(false)
        .setExecutionExceptionHandler(
            (exception, command, parsed) -> {
              err.println(exception instanceof InputException ? exception.getMessage() : exception);
              return BAD_INPUT;
            })
        .execute(args);
  }

  private static PrintWriter writer(OutputStream stream) {
    return new PrintWriter(stream, true, UTF_8);
  }
}
