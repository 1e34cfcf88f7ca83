package cachescope.cli;

import cachescope.lesson.command.Manual;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "commands", description = "Prints the lesson language's reference, as Markdown.")
@SuppressWarnings("NullAway.Init") // picocli sets the field
final class CommandsCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Override
  public void run() {
    Manual.markdown().lines().forEach(spec.commandLine().getOut()::println);
  }
}
