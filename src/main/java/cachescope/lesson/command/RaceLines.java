package cachescope.lesson.command;

import cachescope.sim.search.Move;
import cachescope.sim.search.Schedule;
import java.util.List;

/** Writes moves as lines of the language. */
public final class RaceLines {
  private RaceLines() {}

  /** A line a move. Each makes one step. */
  public static List<String> of(Schedule schedule) {
    return schedule.moves().stream().map(RaceLines::of).toList();
  }

  public static String of(Move move) {
    return switch (move.kind()) {
      case STEP, FAIL, TIMEOUT, CRASH, EVICT, EXPIRE ->
          Words.line(move.kind().word(), move.target());
      case FLUSH -> "flush";
      case RESTART -> "restart cache";
      case WAIT -> {
        long millis = move.time().toMillis();
        yield "wait " + (millis % 1000 == 0 ? millis / 1000 + "s" : millis + "ms");
      }
    };
  }
}
