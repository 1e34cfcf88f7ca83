package cachescope.lesson;

import cachescope.lesson.command.DefineCommand;
import cachescope.sim.Scheduler;
import cachescope.system.model.InputException;
import cachescope.system.strategy.Strategies;
import cachescope.system.strategy.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Some readers and writers of one key, about to race.
 *
 * @param warm whether the cache starts with the key's entry, in agreement with the database
 */
public record Lineup(int readers, int writers, boolean warm) {
  private static final List<String> NAMES = List.of("Grace", "Linus", "Barbara", "Edsger");

  public Lineup {
    if (readers < 0 || writers < 0 || (long) readers + writers > Scheduler.MOST_RUNNING) {
      throw new InputException(
          "a race cannot have "
              + readers
              + " readers and "
              + writers
              + " writers. Use 0 or more of each, and at most "
              + Scheduler.MOST_RUNNING
              + " in all.");
    }
  }

  public int size() {
    return readers + writers;
  }

  /** The lines of a race over Ada's profile, in which each writer gives her a name of its own. */
  public List<String> onProfile(Strategy strategy) {
    List<String> lines = using(strategy);
    lines.add("given user 1 Ada");
    if (warm) {
      lines.add("cache set user:1 Ada");
    }
    start(lines, "R", readers, index -> "get-user 1");
    start(lines, "W", writers, index -> "set-user 1 name " + name(index));
    return lines;
  }

  /** The lines of a race over Ada's session, which readers check and writers end. */
  public List<String> onSession(Strategy strategy) {
    List<String> lines = using(strategy);
    // The wait lets a write-behind cache store the new session.
    lines.addAll(List.of("register ada s3cret", "login ada s3cret", "wait 5s"));
    if (!warm) {
      lines.add("evict session:@ada");
    }
    start(lines, "R", readers, index -> "whoami ada");
    start(lines, "W", writers, index -> "logout ada");
    return lines;
  }

  private static List<String> using(Strategy strategy) {
    List<String> lines = new ArrayList<>();
    if (!Strategies.BUILT_IN.contains(strategy)) {
      lines.add(DefineCommand.source(strategy.name(), strategy));
    }
    lines.add("use strategy " + strategy.name());
    return lines;
  }

  private static void start(
      List<String> lines, String letter, int count, IntFunction<String> request) {
    for (int index = 0; index < count; index++) {
      lines.add("start " + letter + (count == 1 ? "" : index + 1) + ": " + request.apply(index));
    }
  }

  private static String name(int index) {
    return index < NAMES.size() ? NAMES.get(index) : "Name" + (index + 1);
  }
}
