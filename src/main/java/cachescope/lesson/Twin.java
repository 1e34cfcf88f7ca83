package cachescope.lesson;

import cachescope.lesson.command.Compared;
import cachescope.lesson.command.Context;
import cachescope.lesson.command.RaceLines;
import cachescope.lesson.command.Script;
import cachescope.lesson.command.Statement;
import cachescope.sim.Simulation;
import cachescope.sim.trace.Trace;
import cachescope.system.model.InputException;
import cachescope.system.store.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The run beside a lesson's own, which is given the same commands. It has the other shape of cache,
 * until a {@code compare} makes it anew with the difference that the command names.
 */
final class Twin implements AutoCloseable {
  private static final String FILE = "twin";

  /** The most rounds in which it catches up after one command. */
  private static final int MOST_LEFT_OVER = 50;

  private final Engine engine;

  /** Those of the runs before this one. The first is of the other shape. */
  private final List<Trace> earlier = new ArrayList<>();

  private final List<Scorer> scorers = new ArrayList<>();
  private Context context;
  private int caughtUp;

  Twin(Engine engine) {
    this.engine = engine;
    context = Context.opposite(engine);
  }

  /** These lines as a twin runs them. It goes as the lesson did until their last comparison. */
  static List<String> story(List<String> lines) {
    List<String> story = new ArrayList<>(lines);
    for (long left = lines.stream().filter(RaceLines::compares).count(); left > 1; left--) {
      story.remove(story.stream().filter(RaceLines::compares).findFirst().orElseThrow());
    }
    return story;
  }

  Context context() {
    return context;
  }

  /** Begins again, from the lines of the lesson up to and including the one that compares. */
  void compare(int statement, Compared compared, List<String> lines, Simulation main) {
    earlier.add(context.simulation().trace());
    context.close();
    context = Context.twin(engine);
    attempt(story(lines));
    scorers.add(new Scorer(statement, compared, main, context.simulation()));
  }

  /** Runs a statement that the lesson's own run has made this passage of. */
  void run(Statement statement, Passage passage) {
    switch (statement.spec().group()) {
      case EXPECT, CHALLENGE, STORAGE -> {}
      case SEARCH -> attempt(passage.lines());
      default -> attempt(statement);
    }
    if (!scorers.isEmpty()) {
      caughtUp = 0;
      scorers.get(scorers.size() - 1).follow(statement, passage.position(), this::catchUp);
    }
  }

  Trace otherShape() {
    return trace(0);
  }

  List<Comparison> comparisons(Playback playback) {
    return IntStream.range(0, scorers.size())
        .mapToObj(index -> scorers.get(index).comparison(playback, trace(index + 1)))
        .toList();
  }

  @Override
  public void close() {
    context.close();
  }

  private Trace trace(int run) {
    return run < earlier.size() ? earlier.get(run) : context.simulation().trace();
  }

  /** Makes the moves that it has left over when the other side's race has ended. */
  private boolean catchUp() {
    Simulation simulation = context.simulation();
    int before = simulation.position();
    if (!simulation.requests().running().isEmpty()) {
      attempt(List.of("finish *"));
    }
    if (simulation.world().canFlush()) {
      attempt(List.of("flush"));
    }
    if (!simulation.world().directory().behind().isEmpty()) {
      attempt(List.of("deliver"));
    }
    if (simulation.world().directory().canMove()) {
      attempt(List.of("move"));
    }
    return context.simulation().position() > before && ++caughtUp < MOST_LEFT_OVER;
  }

  private void attempt(List<String> lines) {
    Script.parse(FILE, 1, String.join("\n", lines)).forEach(this::attempt);
  }

  /**
   * A schedule written for one side may not fit the other, whose requests have other lengths. The
   * twin then skips the move, and its picture shows how far its requests really came.
   */
  private void attempt(Statement move) {
    try {
      move.command().run(context);
    } catch (InputException doesNotFit) {
      // Whatever part of it did run is in the twin's trace.
    }
  }
}
