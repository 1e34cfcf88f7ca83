package cachescope.cli;

import cachescope.lesson.Lineup;
import cachescope.system.model.Choices;
import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "race", description = "Prints the lines that set up a race.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class RaceCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(names = "--strategy", required = true)
  private String strategy;

  @Option(names = "--readers")
  private int readers = 1;

  @Option(names = "--writers")
  private int writers = 1;

  @Override
  public Integer call() {
    new Lineup(readers, writers, false)
        .onProfile(Choices.pick("strategy", strategy, Strategies.BUILT_IN, Strategy::name))
        .forEach(spec.commandLine().getOut()::println);
    return Main.DONE;
  }
}
