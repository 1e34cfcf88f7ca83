package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.sim.Scheduler;
import cachescope.sim.Simulation;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.CodeLocation;
import cachescope.sim.trace.Reply;
import cachescope.system.model.Choices;
import cachescope.system.python.Program;
import cachescope.system.service.Settings;
import cachescope.system.store.Engine;
import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** What commands act on: a simulation, and what the lesson has defined and chosen so far. */
public final class Context implements AutoCloseable {
  private final Simulation simulation;
  private final boolean twin;
  private final List<Program> versions = new ArrayList<>();
  private final Map<String, Strategy> strategies = new LinkedHashMap<>();
  private final List<Note> notes = new ArrayList<>();
  private final Races races;
  private View view = View.PATH;
  private final Set<CodeLocation> faulty = new HashSet<>();
  private int examined;
  private boolean strategyChosen;
  private Program program = Program.EMPTY;
  private Variation variation = Variation.NONE;
  private int comparisons;

  public Context(Engine engine) {
    this(engine, false);
  }

  private Context(Engine engine, boolean twin) {
    this.simulation = new Simulation(engine);
    this.twin = twin;
    this.races = new Races(simulation);
    Strategies.BUILT_IN.forEach(this::define);
  }

  /** A run that always uses the other shape: cache-through for cache-aside, and the reverse. */
  public static Context opposite(Engine engine) {
    Context context = twin(engine);
    context.variation = Variation.OTHER_SHAPE;
    context.use(Settings.DEFAULT.strategy());
    return context;
  }

  /** A run that goes as any other until a {@code compare}, and then takes the other side of it. */
  public static Context twin(Engine engine) {
    return new Context(engine, true);
  }

  public Simulation simulation() {
    return simulation;
  }

  /** The built-in strategies, then those defined so far. */
  public List<Strategy> strategies() {
    return List.copyOf(strategies.values());
  }

  /** The lesson's defs so far. */
  public Program program() {
    return program;
  }

  public View view() {
    return view;
  }

  /** The notes since the last call. */
  public List<Note> drainNotes() {
    warnOfErrors();
    notes.addAll(races.news());
    List<Note> drained = List.copyOf(notes);
    notes.clear();
    return drained;
  }

  @Override
  public void close() {
    simulation.close();
  }

  Races races() {
    return races;
  }

  Scheduler requests() {
    return simulation.requests();
  }

  void define(Strategy strategy) {
    strategies.put(strategy.name().toLowerCase(Locale.ROOT), strategy);
  }

  void define(Program next) {
    versions.add(next);
    program = variation.code().apply(next);
  }

  /** The defs as each block of Python left them. */
  List<Program> versions() {
    return versions;
  }

  /** The time to live that this run uses where the lesson asks for that one. */
  Duration ttl(Duration wanted) {
    return variation.ttl().apply(wanted);
  }

  /** Returns how many comparisons there have been. Only a twin is changed by one. */
  int compare(Variation other, String sentence) {
    if (twin) {
      variation = other;
      program = other.code().apply(program);
      simulation.configure(
          sentence,
          it -> it.withStrategy(other.strategy().apply(it.strategy())).withTtl(ttl(it.ttl())));
    }
    return ++comparisons;
  }

  Strategy strategy(String name) {
    return Choices.pick(msg("strategy"), name, strategies.values(), Strategy::name);
  }

  void use(Strategy wanted) {
    Strategy strategy = variation.strategy().apply(wanted);
    strategyChosen = true;
    configureStores(
        tr("New requests use {0}.", strategy.name()), settings -> settings.withStrategy(strategy));
  }

  /**
   * Changes the strategy or the home of sessions, and says so if sessions will not use the former.
   */
  void configureStores(String sentence, UnaryOperator<Settings> change) {
    Settings next = change.apply(simulation.state().settings());
    if (strategyChosen && next.sessions() != Settings.SessionHome.BOTH) {
      String caveat =
          tr("{0} applies to profiles only, until \"use sessions both\".", next.strategy().name());
      note(new Warning(caveat));
      simulation.configure(sentence + " " + caveat, change);
    } else {
      simulation.configure(sentence, change);
    }
  }

  void show(View chosen) {
    view = chosen;
  }

  void note(Note note) {
    notes.add(note);
  }

  /** An error in the code only ends its request, so its author is told, once for each line. */
  private void warnOfErrors() {
    for (; examined < simulation.position(); examined++) {
      for (Change change : simulation.moment(examined).changes()) {
        if (change instanceof Change.Progressed it) {
          it.card()
              .reply()
              .flatMap(Reply::fault)
              .filter(fault -> faulty.add(fault.location()))
              .ifPresent(
                  fault ->
                      note(
                          new Warning(
                              tr(
                                  "{0} ends with an error at line {1} in {2}: {3}",
                                  it.card().actor().title(),
                                  fault.location().line(),
                                  fault.location().phrase(),
                                  fault.message()))));
        }
      }
    }
  }
}
