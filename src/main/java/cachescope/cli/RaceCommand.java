package cachescope.cli;

import cachescope.export.Inputs;
import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.Lineup;
import cachescope.lesson.Race;
import cachescope.lesson.Runner;
import cachescope.lesson.Verdict;
import cachescope.sim.replay.Progress;
import cachescope.sim.search.Faults;
import cachescope.sim.search.Limits;
import cachescope.sim.search.Property;
import cachescope.sim.search.Question;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Checks every schedule of some readers and writers of one key. */
@Command(
    name = "race",
    sortOptions = false,
    description = "Checks every schedule of some readers and writers of one key.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class RaceCommand implements Callable<Integer> {
  /** What messages name, in the place of a file, for a fault in the flags. */
  private static final String PLACE = "race";

  @Spec private CommandSpec spec;

  @Option(
      names = "--strategy",
      required = true,
      paramLabel = "S",
      description = "A built-in strategy, or one that --lesson defines.")
  private String strategy;

  @Option(names = "--lesson", paramLabel = "LESSON", description = "A lesson that defines S.")
  private @Nullable Path lesson;

  @Option(names = "--readers", paramLabel = "N", description = "Default: 1.")
  private int readers = 1;

  @Option(names = "--writers", paramLabel = "N", description = "Default: 1.")
  private int writers = 1;

  @Option(names = "--cache", paramLabel = "cold|warm", description = "Default: cold.")
  private String cache = "cold";

  @Option(
      names = "--property",
      paramLabel = "P",
      description =
          "What makes a schedule bad: ends-stale (default), stale-read, lost-write, logged-out or"
              + " deadlock.")
  private String property = Property.ENDS_STALE.word();

  @Option(
      names = "--faults",
      paramLabel = "N",
      description = "The most faults in a schedule (default: 0, or 1 with --fault-kinds).")
  private @Nullable Integer faults;

  @Option(
      names = "--fault-kinds",
      split = ",",
      paramLabel = "K",
      description = "Any of fail, timeout, crash, evict, expire, restart (default: all).")
  private List<String> faultKinds = List.of();

  @Option(
      names = "--max-states",
      paramLabel = "N",
      description = "Where to stop early (default: ${DEFAULT-VALUE}).")
  private int maxStates = Limits.USUAL_STATES;

  @Mixin private EngineOption database;

  @Option(names = "--json", description = "Prints JSON.")
  private boolean json;

  @Option(
      names = "--save",
      paramLabel = "OUT",
      description = "Writes the shortest bad schedule to a new lesson file.")
  private @Nullable Path save;

  @Option(names = "--force", description = "Lets --save replace a file.")
  private boolean force;

  @Override
  public Integer call() throws IOException {
    Optional<Lesson> defining = Optional.ofNullable(lesson).map(Course::open);
    if (save != null) {
      Destination.requireAbsent(
          save, force, new Inputs(defining.map(Lesson::files).orElse(List.of())));
    }
    Verdict verdict = check(defining);
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      RaceReport.json(verdict.outcome(), out);
    } else {
      RaceReport.text(verdict, out);
    }
    out.flush();
    if (save != null) {
      save(verdict, save);
    }
    return Main.DONE;
  }

  private Verdict check(Optional<Lesson> defining) {
    try {
      Engine engine = database.engine();
      Question question =
          new Question(
              Choices.pick("property", property, Property.values()),
              Faults.named(faults != null ? faults : faultKinds.isEmpty() ? 0 : 1, faultKinds));
      boolean warm = Choices.pick("cache", cache, List.of("cold", "warm"), it -> it).equals("warm");
      List<Strategy> known =
          defining
              .map(it -> Runner.play(it, engine, false).strategies())
              .orElse(Strategies.BUILT_IN);
      Race race =
          Race.of(
              Choices.pick("strategy", strategy, known, Strategy::name),
              new Lineup(readers, writers, warm),
              (Property) question.criterion(),
              engine);
      return new Verdict(race, race.check(question, Limits.of(maxStates), Progress.IGNORED));
    } catch (InputException e) {
      throw e.placedAt(PLACE, 1);
    }
  }

  private void save(Verdict verdict, Path target) {
    Optional<String> text = verdict.race().counterexample(verdict.outcome());
    if (text.isEmpty()) {
      spec.commandLine().getErr().println(target + " was not written: no bad schedule was found.");
      return;
    }
    Destination.write(target, text.get(), force);
  }
}
