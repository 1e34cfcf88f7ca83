package cachescope.cli;

import cachescope.lesson.Backend;
import cachescope.system.model.Exhaustion;
import cachescope.system.model.InputException;
import cachescope.system.model.Lang;
import cachescope.system.store.Engine;
import cachescope.ui.App;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point. It does not extend {@code Application}, so that a plain jar can start it. */
@Command(
    subcommands = {
      RunCommand.class,
      CheckCommand.class,
      ExportCommand.class,
      AssignCommand.class,
      GradeCommand.class,
      WorksheetCommand.class,
      CommandsCommand.class,
      RaceCommand.class,
      EvictCommand.class,
      RingCommand.class,
      EstimateCommand.class,
      ServeCommand.class,
      LoadCommand.class
    })
public final class Main extends WindowCommand {
  static final int DONE = 0;
  static final int EXPECT_FAILED = 1;
  static final int BAD_INPUT = 2;

  /** With no subcommand, opens the window. */
  @Override
  public Integer call() throws InterruptedException {
    return super.call();
  }

  public static void main(String[] args) {
    Lang.settleLocale();
    StandardStream err = StandardStream.err();
    if (args.length == 0) {
      System.exit(openWindow(err.writer()));
    }
    System.exit(execute(StandardStream.out(), err, args));
  }

  /** With no arguments to parse, the window need not wait for picocli to read all the commands. */
  private static int openWindow(PrintWriter err) {
    try {
      App.run(new Backend(Engine.H2, Optional.empty()), List.of(), Optional.empty());
      return DONE;
    } catch (InterruptedException | RuntimeException e) {
      return refuse(e, err);
    }
  }

  /** As the next, and fails if what the command printed did not arrive. */
  static int execute(StandardStream out, StandardStream err, String... args) {
    int status = execute(out.writer(), err.writer(), args);
    Optional<String> failure = out.failure();
    failure.ifPresent(
        cause ->
            err.writer()
                .println(
                    "standard output:1: it cannot be written ("
                        + cause
                        + "). Free some space, or send it elsewhere."));
    if (out.lostCharacters() || err.lostCharacters()) {
      err.writer().println(StandardStream.ADVICE);
    }
    return failure.isPresent() ? BAD_INPUT : status;
  }

  /** Runs one command line, and returns its exit status. */
  static int execute(PrintWriter out, PrintWriter err, String... args) {
    return parserFor(args)
        .setExecutionStrategy(Main::executeInLanguage)
        .setOut(out)
        .setErr(err)
        .setExpandAtFiles(false)
        .setExecutionExceptionHandler((exception, command, parsed) -> refuse(exception, err))
        .execute(args);
  }

  /**
   * Reading every subcommand's options is a fifth of a short run, so one that is named is read
   * alone.
   */
  private static CommandLine parserFor(String... args) {
    return Stream.of(Main.class.getAnnotation(Command.class).subcommands())
        .filter(type -> args.length > 0 && type.getAnnotation(Command.class).name().equals(args[0]))
        .findFirst()
        .map(type -> new CommandLine(new WindowCommand()).addSubcommand(type))
        .orElseGet(() -> new CommandLine(new Main()));
  }

  /** Scripts read the subcommands' output, so it does not follow the system's language. */
  private static int executeInLanguage(CommandLine.ParseResult parsed) {
    CommandLine parser = parsed.commandSpec().commandLine();
    Lang before = Lang.current();
    try {
      Lang.use(parser.<WindowCommand>getCommand().language().orElse(Lang.EN));
      return new CommandLine.RunLast().execute(parsed);
    } catch (InputException e) {
      throw new CommandLine.ParameterException(parser, e.getMessage(), e);
    } catch (VirtualMachineError e) {
      return refuse(e, parser.getErr());
    } finally {
      Lang.use(before);
    }
  }

  private static int refuse(Throwable thrown, PrintWriter err) {
    Throwable cause = Exhaustion.refusal(thrown).map(Throwable.class::cast).orElse(thrown);
    err.println(cause instanceof InputException ? cause.getMessage() : cause);
    return BAD_INPUT;
  }
}
