package cachescope.lesson;

import cachescope.lesson.command.RaceLines;
import cachescope.lesson.command.Script;
import cachescope.lesson.command.Statement;
import cachescope.lesson.command.Words;
import cachescope.sim.search.Move;
import cachescope.sim.search.NextMoves;
import cachescope.sim.search.Question;
import cachescope.sim.trace.Card;
import cachescope.sim.trace.State;
import cachescope.system.store.Engine;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A run that sets a scene in silence, and goes on from there a move at a time. Unlike a {@link
 * Sandbox} it has no undo and no seed of its own, so the same moves always give the same run.
 */
public final class Branch implements AutoCloseable {
  private static final String FILE = "branch";

  private final Runner runner;
  private final Block.Commands scene;
  private final List<Statement> moves = new ArrayList<>();

  /** A line that a scheduler may choose. */
  public record Option(String line, boolean isFault) {}

  /** {@code scene} is as {@link #parse} gives it, and may serve many branches. */
  public Branch(List<Statement> scene, Engine engine, boolean withTwin) {
    this.scene = new Block.Commands(scene, true);
    runner = new Runner(engine, withTwin);
    try {
      runner.run(lesson());
    } catch (RuntimeException e) {
      runner.close();
      throw e;
    }
  }

  public static List<Statement> parse(List<String> lines) {
    return Script.parse(FILE, 1, String.join("\n", lines));
  }

  public void run(String line) {
    for (Statement statement : parse(List.of(line))) {
      runner.run(FILE, statement);
      moves.add(statement);
    }
  }

  public Playback playback() {
    return runner.playback(lesson());
  }

  /**
   * What a search could do next with these faults. A search passes over a request that would have
   * to wait, while a student steps it to find that out.
   */
  public List<Option> options(Question question) {
    State state = runner.simulation().state();
    List<Option> searched =
        NextMoves.of(runner.simulation(), question).stream()
            .filter(move -> move.kind() != Move.Kind.ABORT)
            .map(move -> new Option(RaceLines.of(move), move.kind().isFault()))
            .toList();
    Set<Option> options = new LinkedHashSet<>();
    for (Card card : state.running()) {
      String name = card.actor().name();
      Option step = new Option(Words.line("step", name), false);
      if (searched.contains(step)
          || card.waitingFor().isEmpty()
          || !state.deadlock(name).isEmpty()) {
        options.add(step);
      }
    }
    options.addAll(searched);
    return List.copyOf(options);
  }

  @Override
  public void close() {
    runner.close();
  }

  private Lesson lesson() {
    List<Block> blocks = List.of(scene, new Block.Commands(List.copyOf(moves)));
    return new Lesson(FILE, "", List.of(new Lesson.Page("", blocks)));
  }
}
