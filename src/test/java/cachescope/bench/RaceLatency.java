package cachescope.bench;

import cachescope.lesson.Lineup;
import cachescope.lesson.Race;
import cachescope.sim.replay.Progress;
import cachescope.sim.search.Property;
import cachescope.sim.search.Question;
import cachescope.system.store.Engine;
import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** Times a small check again and again in one JVM, as the window would run it. */
public final class RaceLatency {
  private static final int CHECKS = 21;

  private RaceLatency() {}

  public static void main(String[] args) {
    System.out.println("2 readers, 2 writers, cold, in one JVM: ms a check");
    System.out.println("strategy                  first  median  slowest of the rest");
    for (Strategy strategy : Strategies.BUILT_IN) {
      Race race = Race.of(strategy, new Lineup(2, 2, false), Property.ENDS_STALE, Engine.H2);
      double first = millis(race);
      double[] rest = DoubleStream.generate(() -> millis(race)).limit(CHECKS).sorted().toArray();
      System.out.printf(
          Locale.ROOT,
          "%-24s %6.0f %7.0f %8.0f%n",
          strategy.name(),
          first,
          rest[CHECKS / 2],
          rest[CHECKS - 1]);
    }
  }

  private static double millis(Race race) {
    long started = System.nanoTime();
    if (!race.check(Question.ENDS_STALE, Progress.IGNORED).complete()) {
      throw new IllegalStateException("the search stopped early: " + race);
    }
    return (System.nanoTime() - started) / 1e6;
  }
}
