package cachescope.lesson;

import cachescope.lesson.Stop.Mark;
import cachescope.lesson.command.Compared;
import cachescope.lesson.command.Context;
import cachescope.lesson.command.Lookalikes;
import cachescope.lesson.command.Note;
import cachescope.lesson.command.Replayed;
import cachescope.lesson.command.Searched;
import cachescope.lesson.command.Spec;
import cachescope.lesson.command.Statement;
import cachescope.live.RemoteCache;
import cachescope.sim.Simulation;
import cachescope.sim.trace.Event;
import cachescope.sim.trace.Repeated;
import cachescope.sim.trace.Tally;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs statements one by one, and notes where a viewer will stop. */
public final class Runner implements AutoCloseable {
  private final Context main;
  private final @Nullable Twin twin;
  private final List<Statement> statements = new ArrayList<>();
  private final List<Passage> passages = new ArrayList<>();
  private final Stops stops = new Stops();
  private final List<Finding> findings = new ArrayList<>();
  private final List<SceneStart> scenes = new ArrayList<>();
  private BiConsumer<Statement, Context> onMain = (it, context) -> it.command().run(context);
  private @Nullable TimeLimit limit;
  private boolean silent;

  Runner(Engine engine, boolean withTwin) {
    main = new Context(engine);
    twin = withTwin ? new Twin(engine) : null;
  }

  /** As {@link Backend#play(Lesson)}, on the built-in cache. */
  public static Playback play(Lesson lesson, Engine engine) {
    return new Backend(engine, Optional.empty()).play(lesson);
  }

  public static Playback play(Lesson lesson, Engine engine, boolean withTwin) {
    return new Backend(engine, Optional.empty()).play(lesson, withTwin);
  }

  /**
   * Counts the lesson's own run from here on, or with null no longer. The twin is free, so that it
   * changes no verdict.
   */
  void keepTo(@Nullable TimeLimit next) {
    limit = next;
  }

  /** Gives the lesson's own run a real cache, before its first statement. */
  void use(RemoteCache remote) {
    onMain = CacheMirror.attach(simulation(), remote)::run;
  }

  Simulation simulation() {
    return main.simulation();
  }

  void run(Lesson lesson) {
    for (Lesson.Page next : lesson.pages()) {
      stops.turnPage(here());
      next.blocks().forEach(block -> run(lesson.file(), block));
    }
  }

  private void run(String file, Block block) {
    if (block instanceof Block.Commands commands) {
      silent = commands.silent();
      int start = position(main);
      commands.statements().forEach(statement -> run(file, statement));
      if (silent && !steps(main, start).isEmpty()) {
        startScene(statements.size());
      }
      silent = false;
    } else {
      stops.showScene(here());
    }
  }

  /** Adds a statement to the last page. If it throws, it may have run in part. */
  void run(String file, Statement statement) {
    int mainStart = position(main);
    List<Note> notes;
    try {
      if (limit == null) {
        onMain.accept(statement, main);
      } else {
        limit.run(statement, simulation(), () -> onMain.accept(statement, main));
      }
      notes = main.drainNotes();
    } catch (InputException e) {
      throw e.placedAt(file, statement.line(), cause -> Lookalikes.blame(cause, statement.text()));
    }
    Passage passage = new Passage(mainStart, plainLines(statement, notes));
    int twinStart = runTwin(statement, passage, notes);
    addStops(statement, notes, mainStart, twinStart);
    notes.forEach(note -> findings.add(new Finding(statement, stops.showing(note), note)));
    statements.add(statement);
    passages.add(passage);
  }

  Playback playback(Lesson lesson) {
    Playback played =
        new Playback(
            lesson,
            List.copyOf(statements),
            List.copyOf(passages),
            main.simulation().trace(),
            Optional.ofNullable(twin).map(Twin::otherShape),
            stops.upTo(here()),
            List.copyOf(findings),
            main.strategies(),
            List.of(),
            List.copyOf(scenes));
    return twin == null ? played : played.with(twin.comparisons(played));
  }

  @Override
  public void close() {
    main.close();
    if (twin != null) {
      twin.close();
    }
  }

  /** Returns where the twin's steps of this statement begin. */
  private int runTwin(Statement statement, Passage passage, List<Note> notes) {
    if (twin == null) {
      return 0;
    }
    for (Note note : notes) {
      if (note instanceof Compared compared) {
        List<String> lines =
            Stream.concat(passages.stream(), Stream.of(passage))
                .flatMap(it -> it.lines().stream())
                .toList();
        twin.compare(statements.size(), compared, lines, simulation());
        startScene(statements.size() + 1);
        return position(beside());
      }
    }
    int start = position(beside());
    twin.run(statement, passage);
    return start;
  }

  private @Nullable Context beside() {
    return twin == null ? null : twin.context();
  }

  /** An expectation or a check changes nothing, and was about the lesson's own course. */
  private static List<String> plainLines(Statement statement, List<Note> notes) {
    return switch (statement.spec().group()) {
      case EXPECT, SEARCH ->
          notes.stream()
              .flatMap(note -> note instanceof Replayed it ? it.lines().stream() : Stream.empty())
              .toList();
      default -> List.of(statement.text());
    };
  }

  private void addStops(Statement statement, List<Note> notes, int mainStart, int twinStart) {
    if (silent) {
      stops.passOver();
      return;
    }
    Stops.Position before =
        new Stops.Position(statements.size(), mainStart, twinStart, main.view());
    List<Integer> mainSteps = steps(main, mainStart);
    List<Integer> twinSteps = steps(beside(), twinStart);
    for (int i = 0; i < Math.max(mainSteps.size(), twinSteps.size()); i++) {
      stops.step(before, mark(main, mainSteps, i), mark(beside(), twinSteps, i));
    }
    Spec.Group group = statement.spec().group();
    if (notes.stream().anyMatch(Searched.class::isInstance)) {
      stops.check(before);
    } else if (group == Spec.Group.QUESTION) {
      stops.ask(before);
    } else if (group != Spec.Group.EXPECT) {
      stops.changeScene();
    }
  }

  private Stops.Position here() {
    return new Stops.Position(statements.size(), position(main), position(beside()), main.view());
  }

  private static Mark mark(@Nullable Context lane, List<Integer> steps, int index) {
    return index < steps.size()
        ? new Mark(steps.get(index), true)
        : new Mark(position(lane), false);
  }

  /** The positions after each step since the start. A repeated request has only its last. */
  private static List<Integer> steps(@Nullable Context lane, int start) {
    if (lane == null || position(lane) == start) {
      return List.of();
    }
    int end = position(lane);
    if (lane.simulation().moment(end - 1).event() instanceof Event.Exhibited shown
        && shown.exhibit() instanceof Repeated) {
      return List.of(end);
    }
    return IntStream.range(start, end)
        .filter(index -> lane.simulation().moment(index).event().isStep())
        .map(index -> index + 1)
        .boxed()
        .toList();
  }

  private static int position(@Nullable Context lane) {
    return lane == null ? 0 : lane.simulation().position();
  }

  private void startScene(int statement) {
    scenes.add(new SceneStart(statement, tally(main), tally(beside())));
  }

  private static Tally tally(@Nullable Context lane) {
    return lane == null ? Tally.ZERO : lane.simulation().state().tally();
  }
}
