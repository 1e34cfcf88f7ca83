package cachescope.lesson;

import cachescope.sim.replay.Progress;
import cachescope.system.store.Engine;
import cachescope.system.strategy.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Strategies against situations, with every cell searched. */
public record Grid(List<Line> lines) {
  /** One strategy, with a cell for each {@link Situation} in its order. */
  public record Line(Strategy strategy, List<Verdict> cells) {
    public Verdict cell(Situation situation) {
      return cells.get(List.of(Situation.values()).indexOf(situation));
    }
  }

  /** Any thread may call it. It ends with a {@link CancellationException} if it is cancelled. */
  public static Grid of(List<Strategy> strategies, Engine engine, Progress progress) {
    List<Line> lines = new ArrayList<>();
    for (Strategy strategy : strategies) {
      progress.checkpoint((double) lines.size() / strategies.size());
      lines.add(
          new Line(
              strategy,
              Stream.of(Situation.values()).map(it -> cell(strategy, it, engine)).toList()));
    }
    progress.checkpoint(1);
    return new Grid(List.copyOf(lines));
  }

  private static Verdict cell(Strategy strategy, Situation situation, Engine engine) {
    Race race = Race.of(strategy, situation.lineup(), situation.property(), engine);
    return new Verdict(race, race.check(situation.question(), Progress.IGNORED));
  }
}
