package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;

import cachescope.system.model.Named;

/**
 * An {@code exercise} line. It does nothing to the run: each student's exercises are made from it.
 *
 * @param seed any word, which gives everyone other exercises
 */
public record ExerciseSet(Topic topic, int count, String seed) implements Command {
  /** The most that a lesson can set, on one line or in all. */
  public static final int MOST = 30;

  /** What an exercise is about. */
  public enum Topic implements Named {
    EVICTION(msg("Eviction")),
    RING(msg("The ring")),
    RACES(msg("Races"));

    private final String title;

    Topic(String title) {
      this.title = title;
    }

    public String title() {
      return tr(title);
    }
  }

  @Override
  public void run(Context context) {}
}
