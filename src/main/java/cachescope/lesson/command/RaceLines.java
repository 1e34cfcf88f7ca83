package cachescope.lesson.command;

import static java.util.stream.Collectors.joining;

import cachescope.sim.search.Faults;
import cachescope.sim.search.Move;
import cachescope.sim.search.Question;
import cachescope.sim.search.Rule;
import cachescope.sim.search.Schedule;
import java.util.List;

/** Writes moves as lines of the language. */
public final class RaceLines {
  private RaceLines() {}

  /** A line a move. Each makes one step. */
  public static List<String> of(Schedule schedule) {
    return schedule.moves().stream().map(RaceLines::of).toList();
  }

  /** The line that has a rule judge a race at its end. */
  public static String watch(Rule rule) {
    return "watch " + rule.word();
  }

  /** The line that asks a question of every schedule. */
  public static String check(Question question) {
    Faults faults = question.faults();
    String kinds = faults.kinds().stream().map(Move.Kind::word).collect(joining(" "));
    return "check "
        + question.criterion().word()
        + (faults.most() == 0 ? "" : " faults " + faults.most() + " " + kinds);
  }

  public static String of(Move move) {
    return switch (move.kind()) {
      case STEP, FAIL, TIMEOUT, CRASH, EVICT, EXPIRE, ABORT, DELIVER, KILL, REVIVE, FAILOVER ->
          Words.line(move.kind().word(), move.target());
      case FLUSH, MOVE -> move.kind().word();
      case RESTART -> "restart cache";
      case WAIT -> {
        long millis = move.time().toMillis();
        yield "wait " + (millis % 1000 == 0 ? millis / 1000 + "s" : millis + "ms");
      }
    };
  }
}
