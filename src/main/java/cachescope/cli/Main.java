package cachescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.lesson.Backend;
import cachescope.lesson.Course;
import cachescope.system.model.Choices;
import cachescope.system.model.Exhaustion;
import cachescope.system.model.InputException;
import cachescope.system.model.Lang;
import cachescope.system.store.Engine;
import cachescope.ui.App;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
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
    PrintWriter err = writer(System.err);
    System.exit(args.length == 0 ? openWindow(err) : execute(writer(System.out), err, args));
  }

  /** With no arguments to parse, the window need not wait for picocli to read all the commands. */
  private static int openWindow(PrintWriter err) {
    try {
      OptionalInt relaunched = Relaunch.window();
      if (relaunched.isEmpty()) {
        App.run(new Backend(Engine.H2, Optional.empty()), List.of(), Optional.empty());
      }
      return relaunched.orElse(DONE);
    } catch (InterruptedException | RuntimeException e) {
      return refuse(e, err);
    }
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

  private static PrintWriter writer(OutputStream stream) {
    return new PrintWriter(stream, true, UTF_8);
  }
}
