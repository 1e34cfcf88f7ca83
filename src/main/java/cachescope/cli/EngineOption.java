package cachescope.cli;

import cachescope.system.model.Choices;
import cachescope.system.store.Engine;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Option;

/** The {@code --db} flag. */
final class EngineOption {
  @Option(
      names = "--db",
      paramLabel = "h2|hsqldb",
      showDefaultValue = Visibility.NEVER,
      description = "The embedded database (default: h2).")
  private String word = Engine.H2.word();

  Engine engine() {
    return Choices.pick("database", word, Engine.values());
  }
}
