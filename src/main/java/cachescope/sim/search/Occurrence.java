package cachescope.sim.search;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What is the same move in different schedules: R's first get, or its second.
 *
 * @param target as in a {@link Move}
 * @param number counts such moves in a schedule, from 1
 */
public record Occurrence(Move.Kind kind, String target, String call, int number) {
  /** One for each of a schedule's moves. */
  public static List<Occurrence> of(Schedule schedule) {
    Set<Occurrence> made = new LinkedHashSet<>();
    schedule.moves().forEach(move -> made.add(next(move, made::contains)));
    return List.copyOf(made);
  }

  /** What a move is, after those that have been made. */
  static Occurrence next(Move move, Predicate<Occurrence> made) {
    for (int number = 1; ; number++) {
      Occurrence next = new Occurrence(move.kind(), move.target(), move.call(), number);
      if (!made.test(next)) {
        return next;
      }
    }
  }

  /** The first half of its label: "R", "fail W", "deliver". */
  public String who() {
    if (kind == Move.Kind.STEP) {
      return target;
    }
    return kind.movesRequest() ? kind.title() + " " + target : kind.title();
  }

  /** The second half: "get", "get #2", a key or a machine. It may be empty. */
  public String what() {
    return ((kind.movesRequest() ? call : target) + (number > 1 ? " #" + number : "")).strip();
  }

  public String label() {
    return (who() + " " + what()).strip();
  }

  /** Whether one request or machine makes both, so that their order is no scheduler's choice. */
  boolean isOfOneWith(Occurrence other) {
    return target.equals(other.target)
        && (kind == other.kind || (kind.movesRequest() && other.kind.movesRequest()));
  }
}
