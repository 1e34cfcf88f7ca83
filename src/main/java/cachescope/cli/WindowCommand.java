package cachescope.cli;

import cachescope.lesson.Backend;
import cachescope.lesson.Course;
import cachescope.system.model.Choices;
import cachescope.system.model.Lang;
import cachescope.ui.App;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The options before any subcommand, and the window that opens when there is none. */
@Command(
    name = "cachescope",
    description = "Teaches databases and caches by animating a real user system.",
    mixinStandardHelpOptions = true,
    versionProvider = Version.class,
    scope = ScopeType.INHERIT)
@SuppressWarnings("NullAway.Init") // picocli sets the fields
class WindowCommand implements Callable<Integer> {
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

  @Override
  public Integer call() throws InterruptedException {
    // A mistyped subcommand arrives here as a lesson, and should not cost a window.
    lesson.filter(path -> !Files.exists(path)).ifPresent(this::requireShipped);
    App.run(
        new Backend(database.engine(), memcached.servers()), lesson.stream().toList(), language());
    return Main.DONE;
  }

  private void requireShipped(Path path) {
    Optional<String> near = Choices.nearest(path.toString(), spec.subcommands().keySet());
    if (Course.named(path).isEmpty() && near.isPresent()) {
      throw Choices.unknown("command", path.toString(), spec.subcommands().keySet());
    }
    Course.open(path);
  }

  Optional<Lang> language() {
    return lang.map(word -> Choices.pick("language", word, Lang.values()));
  }
}
