package cachescope.lesson.command;

import cachescope.system.python.Program;
import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import java.time.Duration;
import java.util.function.UnaryOperator;

/**
 * How a twin differs from the lesson's own run: what it uses for each thing that the lesson
 * chooses.
 */
record Variation(
    UnaryOperator<Strategy> strategy, UnaryOperator<Duration> ttl, UnaryOperator<Program> code) {
  static final Variation NONE = ofStrategy(it -> it);

  static final Variation OTHER_SHAPE =
      ofStrategy(
          it ->
              it.shape() == Strategy.Shape.ASIDE
                  ? Strategies.CACHE_THROUGH
                  : Strategies.WRITE_THEN_DELETE);

  static Variation ofStrategy(UnaryOperator<Strategy> strategy) {
    return new Variation(strategy, it -> it, it -> it);
  }

  static Variation ofTtl(Duration ttl) {
    return new Variation(it -> it, it -> ttl, it -> it);
  }

  static Variation ofCode(Program earlier) {
    return new Variation(it -> it, it -> it, it -> it.overriddenBy(earlier));
  }
}
