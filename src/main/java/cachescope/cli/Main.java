package cachescope.cli;

import cachescope.lesson.Backend;
import cachescope.lesson.Course;
import cachescope.system.model.Choices;
import cachescope.system.model.Exhaustion;
import cachescope.system.model.InputException;
import cachescope.system.model.Lang;
import cachescope.system.store.Engine;
import cachescope.ui.App;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point. It does not extend {@code Application}, so that a plain jar can start it. */
@Command(
    name = "cachescope",
    description = "Teaches databases and caches by animating a real user system.",
    mixinStandardHelpOptions = true,
    versionProvider = Version.class,
    scope = ScopeType.INHERIT,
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
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class Main implements Callable<Integer> {
  static final int DONE = 0;
  static final int EXPECT_FAILED = 1;
  static final int BAD_INPUT = 2;

  @CommandLine.Spec private CommandLine.Model.CommandSpec spec;

  @CommandLine.Option(
      names = "--lang",
      paramLabel = "en|zh",
      scope = ScopeType.INHERIT,
      showDefaultValue = CommandLine.Help.Visibility.NEVER,
      description = "The language (default: English; in the window, the system's).")
  private Optional<String> lang = Optional.empty();

  @CommandLine.Mixin private EngineOption database;
  @CommandLine.Mixin private MemcachedOption memcached;

  @CommandLine.Parameters(
      paramLabel = "LESSON",
      arity = "0..1",
      description = "A file, a folder or a shipped lesson's number, to open in the window.")
  private Optional<Path> lesson = Optional.empty();

  /** With no subcommand, opens the window. */
  @Override
  public Integer call() throws InterruptedException {
    // A mistyped subcommand arrives here as a lesson, and should not cost a window.
    lesson.filter(path -> !Files.exists(path)).ifPresent(this::requireShipped);
    App.run(
        new Backend(database.engine(), memcached.servers()), lesson.stream().toList(), language());
    return DONE;
  }

  private void requireShipped(Path path) {
    Optional<String> near = Choices.nearest(path.toString(), spec.subcommands().keySet());
    if (Course.named(path).isEmpty() && near.isPresent()) {
      throw Choices.unknown("command", path.toString(), spec.subcommands().keySet());
    }
    Course.open(path);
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
    Main main = new Main();
    return new CommandLine(main)
        .setExecutionStrategy(main::executeInLanguage)
        .setOut(out)
        .setErr(err)
        .setExpandAtFiles(false)
        .setExecutionExceptionHandler((exception, command, parsed) -> refuse(exception, err))
        .execute(args);
  }

  /** Scripts read the subcommands' output, so it does not follow the system's language. */
  private int executeInLanguage(CommandLine.ParseResult parsed) {
    Lang before = Lang.current();
    try {
      Lang.use(language().orElse(Lang.EN));
      return new CommandLine.RunLast().execute(parsed);
    } catch (InputException e) {
      throw new CommandLine.ParameterException(spec.commandLine(), e.getMessage(), e);
    } catch (VirtualMachineError e) {
      return refuse(e, spec.commandLine().getErr());
    } finally {
      Lang.use(before);
    }
  }

  private static int refuse(Throwable thrown, PrintWriter err) {
    Throwable cause = Exhaustion.refusal(thrown).map(Throwable.class::cast).orElse(thrown);
    err.println(cause instanceof InputException ? cause.getMessage() : cause);
    return BAD_INPUT;
  }

  private Optional<Lang> language() {
    return lang.map(word -> Choices.pick("language", word, Lang.values()));
  }
}
