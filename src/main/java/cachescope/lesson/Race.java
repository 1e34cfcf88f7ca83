package cachescope.lesson;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.command.CodeBlock;
import cachescope.lesson.command.Context;
import cachescope.lesson.command.RaceLines;
import cachescope.lesson.command.Script;
import cachescope.sim.replay.Progress;
import cachescope.sim.search.Criterion;
import cachescope.sim.search.Limits;
import cachescope.sim.search.Outcome;
import cachescope.sim.search.Property;
import cachescope.sim.search.Question;
import cachescope.sim.search.Schedule;
import cachescope.sim.search.Search;
import cachescope.system.python.Invocation;
import cachescope.system.python.Program;
import cachescope.system.store.Engine;
import cachescope.system.strategy.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Some requests that are about to race, as the lines that bring an empty system to that point. It
 * is a value, and each check runs on a system of its own, so any thread may use it.
 *
 * @param entrants each request as "R: get-user 1"
 */
public record Race(List<String> setup, List<String> entrants, Engine engine) {
  /** What messages call the lines, in the place of a file. */
  private static final String FILE = "race";

  public Race {
    setup = List.copyOf(setup);
    entrants = List.copyOf(entrants);
  }

  /** Over a session if that is what the property is about, and otherwise over a profile. */
  public static Race of(Strategy strategy, Lineup lineup, Property property, Engine engine) {
    List<String> setup =
        property == Property.LOGGED_OUT ? lineup.onSession(strategy) : lineup.onProfile(strategy);
    List<String> starts = setup.subList(setup.size() - lineup.size(), setup.size());
    return new Race(
        setup, starts.stream().map(line -> line.substring("start ".length())).toList(), engine);
  }

  /**
   * The race that a stop belongs to, or else the latest before it: a group of requests that overlap
   * in time, with all of them back at their starts. It reads the whole trace, which {@link Races}
   * does only once.
   */
  public static Optional<Race> at(Playback playback, Stop stop) {
    return new Races(playback).at(stop);
  }

  /**
   * Checks every schedule.
   *
   * @throws CancellationException once {@code progress} says that it is cancelled
   * @throws InputException if the requests cannot all be started together
   */
  public Outcome check(Question question, Progress progress) {
    return check(question, Limits.usual(), progress);
  }

  public Outcome check(Question question, Limits limits, Progress progress) {
    return check(() -> new Context(engine), setup, question, limits, progress);
  }

  /** Checks the other side of the latest {@code compare} in the setup. */
  Outcome checkTwin(Question question, Limits limits) {
    return check(() -> Context.twin(engine), Twin.story(setup), question, limits, Progress.IGNORED);
  }

  private static Outcome check(
      Supplier<Context> empty,
      List<String> lines,
      Question question,
      Limits limits,
      Progress progress) {
    try (Context context = empty.get()) {
      Script.parse(FILE, 1, String.join("\n", lines)).forEach(it -> it.command().run(context));
      return Search.run(context.simulation(), question, limits, progress);
    }
  }

  /** What those of its requests call that are the lesson's own. */
  public List<Invocation> calls() {
    return entrants.stream()
        .map(entrant -> entrant.substring(entrant.indexOf(": ") + 2))
        .filter(Invocation::looksLike)
        .map(Invocation::parse)
        .toList();
  }

  /** The defs in force after each of its blocks of Python. */
  public List<Program> versions() {
    List<Program> versions = new ArrayList<>();
    Program program = Program.EMPTY;
    for (String line : setup) {
      Optional<String> code = CodeBlock.python(line);
      if (code.isPresent()) {
        program = program.with(code.get(), 1);
        versions.add(program);
      }
    }
    return versions;
  }

  /** The lines that play a schedule of this race from an empty system. Each move is one step. */
  public List<String> lines(Schedule schedule) {
    return Stream.concat(setup.stream(), RaceLines.of(schedule).stream()).toList();
  }

  /** The same, after which the stage shows what a rule says of that schedule. */
  public List<String> lines(Schedule schedule, Criterion criterion) {
    return Stream.of(
            setup, criterion.rule().map(RaceLines::watch).stream().toList(), RaceLines.of(schedule))
        .flatMap(List::stream)
        .toList();
  }

  /** A lesson that plays the outcome's shortest bad schedule and proves it bad, if there is one. */
  public Optional<String> counterexample(Outcome outcome) {
    Criterion property = outcome.question().criterion();
    return outcome
        .shortest()
        .map(
            schedule ->
                String.join(
                    "\n",
                    "# " + tr("A schedule that {0}", property.predicate(true)),
                    "\n## " + tr("The race") + "\n",
                    outcome.summary() + "\n",
                    outcome.bounds() + "\n",
                    Script.markdown(setup).stripTrailing(),
                    "\n## "
                        + (outcome.complete()
                            ? tr("The shortest bad schedule")
                            : tr("The shortest found"))
                        + "\n",
                    "```run",
                    String.join("\n", RaceLines.of(schedule)),
                    "expect broken " + property.word(),
                    "```\n"));
  }
}
