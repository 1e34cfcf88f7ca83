package cachescope.lesson.command;

import static cachescope.system.model.Messages.tr;
import static java.util.stream.Collectors.joining;

import cachescope.sim.search.Faults;
import cachescope.sim.search.Move;
import cachescope.sim.search.Outcome;
import cachescope.sim.search.Question;
import cachescope.sim.search.Rule;
import cachescope.sim.search.Schedule;
import cachescope.system.model.InputException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Writes moves as lines of the language. */
public final class RaceLines {
  private static final String COMPARE = "compare ";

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
    return "check " + words(question);
  }

  public static String of(Move move) {
    return switch (move.kind()) {
      case STEP, FAIL, TIMEOUT, CRASH, EVICT, EXPIRE, ABORT, DELIVER, KILL, REVIVE, FAILOVER ->
          Words.line(move.kind().word(), move.target());
      case FLUSH, MOVE -> move.kind().word();
      case RESTART -> "restart cache";
      case WAIT -> "wait " + duration(move.time());
    };
  }

  /** The line that plays a check's listed schedule with this index. */
  public static String play(int index) {
    return "play schedule " + (index + 1);
  }

  /** The schedule of an outcome that a statement plays, if it is a {@code play}. */
  public static Optional<Schedule> playedBy(Statement statement, Outcome outcome) {
    if (!statement.spec().words().stream().findFirst().equals(Optional.of("play"))) {
      return Optional.empty();
    }
    List<String> words = Words.split(statement.text());
    return Optional.of(
        pick(outcome, words.stream().skip(2).mapToInt(Integer::parseInt).findFirst()));
  }

  /** The listed schedule with this number, or with none the shortest bad one. */
  static Schedule pick(Outcome outcome, OptionalInt number) {
    if (number.isEmpty()) {
      return outcome
          .shortest()
          .orElseThrow(
              () ->
                  new InputException(
                      tr("the check found no bad schedule to play. Use \"finish *\" instead.")));
    }
    List<Schedule> listed = outcome.explanation().listed();
    if (number.getAsInt() > listed.size()) {
      throw new InputException(
          tr(
              "the check has no schedule {0}: it lists {1}. Use the number of a row in its"
                  + " picture.",
              number.getAsInt(), listed.size()));
    }
    return listed.get(number.getAsInt() - 1);
  }

  /** A question as it follows "check": "lost-write faults 1 restart". */
  public static String words(Question question) {
    Faults faults = question.faults();
    return question.criterion().word()
        + (faults.most() == 0
            ? ""
            : " faults "
                + faults.most()
                + " "
                + faults.kinds().stream().map(Move.Kind::word).collect(joining(" ")));
  }

  /** The line that sets up a twin with a difference such as "ttl 5s". */
  public static String compare(String difference, Question question) {
    return COMPARE + difference + " by " + words(question);
  }

  /** Whether a line that a run has written down is a {@link #compare}. */
  public static boolean compares(String line) {
    return line.startsWith(COMPARE);
  }

  static String duration(Duration time) {
    long millis = time.toMillis();
    return millis % 1000 == 0 ? millis / 1000 + "s" : millis + "ms";
  }
}
