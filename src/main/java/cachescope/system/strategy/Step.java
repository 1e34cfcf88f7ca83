package cachescope.system.strategy;

import java.util.List;
import java.util.stream.Stream;

/** One line of a strategy. */
public record Step(Guard guard, Action action) {
  /** When a step runs, going by the latest get. */
  public enum Guard {
    ALWAYS(""),
    IF_MISS("if miss: "),
    IF_HIT("if hit: ");

    private final String code;

    Guard(String code) {
      this.code = code;
    }

    public String code() {
      return code;
    }

    boolean admits(boolean hit) {
      return this == ALWAYS || hit == (this == IF_HIT);
    }
  }

  static Step ifMiss(Action action) {
    return new Step(Guard.IF_MISS, action);
  }

  static List<Step> always(Action... actions) {
    return Stream.of(actions).map(action -> new Step(Guard.ALWAYS, action)).toList();
  }
}
