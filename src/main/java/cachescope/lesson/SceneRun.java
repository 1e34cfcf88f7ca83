package cachescope.lesson;

import static cachescope.system.model.Messages.tr;

import cachescope.lesson.Attempt.Result;
import cachescope.lesson.command.Check;
import cachescope.lesson.command.CodeBlock;
import cachescope.lesson.command.Context;
import cachescope.lesson.command.FixScene;
import cachescope.lesson.command.Note;
import cachescope.lesson.command.Script;
import cachescope.lesson.command.Searched;
import cachescope.lesson.command.Spec;
import cachescope.lesson.command.Statement;
import cachescope.sim.Simulation;
import cachescope.sim.replay.Progress;
import cachescope.sim.search.Criterion;
import cachescope.sim.search.Limits;
import cachescope.sim.search.Move;
import cachescope.sim.search.Outcome;
import cachescope.sim.search.Property;
import cachescope.sim.search.Question;
import cachescope.sim.search.Schedule;
import cachescope.sim.search.Search;
import cachescope.sim.trace.Change;
import cachescope.sim.trace.CodeFault;
import cachescope.sim.trace.Reply;
import cachescope.system.model.Exhaustion;
import cachescope.system.model.InputException;
import cachescope.system.python.PythonLimits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Runs one scene with a student's code, on a system of its own and under a lesson's limits. */
final class SceneRun {
  private static final String FILE = "scene";

  /**
   * The lesson's lines are numbered from past the end of any student's text, to tell them apart.
   */
  private static final int FIRST_LESSON_LINE = PythonLimits.SOURCE_LENGTH + 2;

  private final Fix fix;
  private final FixScene scene;
  private final CodeBlock code;
  private final Progress progress;
  private final TimeLimit limit = new TimeLimit();
  private final List<String> lines = new ArrayList<>();
  private final List<Result> results = new ArrayList<>();
  private int next;

  SceneRun(Fix fix, FixScene scene, String code, Progress progress) {
    this.fix = fix;
    this.scene = scene;
    this.code = new CodeBlock(CodeBlock.Language.PYTHON, code);
    this.progress = progress;
  }

  Attempt.SceneResult result() {
    try {
      return Exhaustion.guard(this::run, UnaryOperator.identity());
    } catch (InputException e) {
      Statement statement = scene.statements().get(next);
      results.add(failure(statement, e.reason(), e.line(), Optional.empty()));
      return new Attempt.SceneResult(scene, List.copyOf(results));
    }
  }

  private Attempt.SceneResult run() {
    try (Context context = new Context(fix.engine())) {
      for (Statement statement :
          Script.parse(FILE, FIRST_LESSON_LINE, String.join("\n", fix.setup()))) {
        run(statement, context);
      }
      run(code.statement(FILE, 0), context);
      lines.addAll(fix.setup());
      lines.add(code.text());
      while (next < scene.statements().size() && play(scene.statements().get(next), context)) {
        next++;
      }
    }
    return new Attempt.SceneResult(scene, List.copyOf(results));
  }

  /** False if the scene cannot go on. */
  private boolean play(Statement statement, Context context) {
    Simulation simulation = context.simulation();
    if (statement.spec().group() == Spec.Group.SEARCH
        && simulation.requests().running().isEmpty()) {
      results.add(
          failure(
              statement,
              tr("No request gets as far as an operation, so there is no schedule to check."),
              0,
              Optional.empty()));
      return true;
    }
    int start = simulation.position();
    for (Note note : run(statement, context)) {
      if (note instanceof Searched searched) {
        results.add(judge(statement, searched.outcome(), context));
      } else if (note instanceof Check check) {
        results.add(judge(statement, check));
      }
    }
    if (!FixScene.isClaim(statement)) {
      lines.add(statement.text());
    }
    Optional<CodeFault> fault = faultSince(start, simulation);
    fault.ifPresent(
        it -> results.add(failure(statement, sentence(it), it.location().line(), soFar())));
    return fault.isEmpty();
  }

  private List<Note> run(Statement statement, Context context) {
    Runnable look = () -> progress.checkpoint((double) next / scene.statements().size());
    look.run();
    limit.run(statement, context.simulation(), look, () -> statement.command().run(context));
    return context.drainNotes();
  }

  private Result judge(Statement statement, Check check) {
    return check
        .found()
        .map(found -> failure(statement, tr("Instead, {0}.", found), 0, soFar()))
        .orElseGet(
            () ->
                new Result(
                    statement,
                    statement.text(),
                    true,
                    tr("It holds."),
                    0,
                    Optional.empty(),
                    Optional.empty()));
  }

  private Result judge(Statement statement, Outcome outcome, Context context) {
    Criterion criterion = outcome.question().criterion();
    Optional<CodeFault> runaway = outcome.coverage().runaway();
    Optional<CodeFault> fault = runaway.or(outcome.coverage()::fault);
    boolean stuck = outcome.stuck().signum() > 0;
    Race race = new Race(lines, outcome.requests(), fix.engine());
    boolean passed = outcome.safe() && !stuck && fault.isEmpty();
    return new Result(
        statement,
        criterion.title(),
        passed,
        runaway.map(SceneRun::sentence).orElseGet(outcome::summary),
        ownLine(fault.map(it -> it.location().line()).orElse(0)),
        Optional.of(outcome),
        outcome
            .shortest()
            .or(() -> stuck ? stuckSchedule(outcome, context) : Optional.empty())
            .or(() -> passed ? mostInterleaved(outcome) : Optional.empty())
            .map(it -> Attempt.Replay.of(race.lines(it, criterion), it.moves().size())));
  }

  /** Requests that take turns show a fix at work, as those that run one by one do not. */
  private static Optional<Schedule> mostInterleaved(Outcome outcome) {
    return outcome.explanation().listed().stream()
        .max(Comparator.comparingLong(it -> turns(it.moves())));
  }

  private static long turns(List<Move> moves) {
    return IntStream.range(1, moves.size())
        .filter(index -> !moves.get(index).target().equals(moves.get(index - 1).target()))
        .count();
  }

  private Optional<Schedule> stuckSchedule(Outcome outcome, Context context) {
    return Search.run(
            context.simulation(),
            new Question(Property.DEADLOCK, outcome.question().faults()),
            Limits.of(Math.max(1, outcome.states())),
            progress)
        .shortest();
  }

  private Optional<Attempt.Replay> soFar() {
    return Optional.of(Attempt.Replay.of(lines, lines.size() - fix.setup().size() - 1));
  }

  private static Optional<CodeFault> faultSince(int start, Simulation simulation) {
    return IntStream.range(start, simulation.position())
        .mapToObj(simulation::moment)
        .flatMap(moment -> moment.changes(Change.Progressed.class).stream())
        .flatMap(change -> change.card().reply().flatMap(Reply::fault).stream())
        .findFirst();
  }

  private static String sentence(CodeFault fault) {
    return tr("Stopped in {0}: {1}", fault.location().phrase(), fault.message());
  }

  private static Result failure(
      Statement at, String sentence, int line, Optional<Attempt.Replay> replay) {
    return new Result(at, at.text(), false, sentence, ownLine(line), Optional.empty(), replay);
  }

  private static int ownLine(int line) {
    return line < FIRST_LESSON_LINE ? line : 0;
  }
}
