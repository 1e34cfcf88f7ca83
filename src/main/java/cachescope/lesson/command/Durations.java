package cachescope.lesson.command;

import static cachescope.system.model.Messages.msg;
import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Durations as lessons write them: a whole number and one of ms, s, m, h and d. */
public final class Durations {
  private static final Pattern FORM =
      Pattern.compile("([0-9]{1,9})(ms|s|m|h|d)", Pattern.CASE_INSENSITIVE);
  private static final Duration LONGEST = Duration.ofDays(36_500);

  /** Nobody minds "90 seconds", but a larger count has to be worked out. */
  private static final int MOST_IN_ONE_UNIT = 200;

  private record Unit(String word, String one, String many, String brief, long millis) {
    /** The whole units in a time. */
    String spoken(long time) {
      return trn(time / millis, one, many);
    }
  }

  private static final List<Unit> LARGEST_FIRST =
      List.of(
          new Unit("d", msg("{0} day"), msg("{0} days"), msg("{0} d"), 86_400_000),
          new Unit("h", msg("{0} hour"), msg("{0} hours"), msg("{0} h"), 3_600_000),
          new Unit("m", msg("{0} minute"), msg("{0} minutes"), msg("{0} min"), 60_000),
          new Unit("s", msg("{0} second"), msg("{0} seconds"), msg("{0} s"), 1000),
          new Unit("ms", msg("{0} millisecond"), msg("{0} milliseconds"), msg("{0} ms"), 1));

  private Durations() {}

  public static Duration parse(String text) {
    Matcher matcher = FORM.matcher(text);
    if (!matcher.matches()) {
      throw new InputException(
          tr(
              "{0} is not a duration. Write a whole number and ms, s, m, h or d, as in 60s.",
              Choices.quote(text)));
    }
    Unit unit = Choices.pick(msg("unit"), matcher.group(2), LARGEST_FIRST, Unit::word);
    Duration duration = Duration.ofMillis(Long.parseLong(matcher.group(1)) * unit.millis());
    if (duration.compareTo(LONGEST) > 0) {
      throw new InputException(tr("{0} is more than the limit of 100 years. Use less.", text));
    }
    return duration;
  }

  /** As one would say it: "90 seconds", "58 minutes 59 seconds", "about 31 days". */
  public static String spoken(Duration duration) {
    long millis = duration.toMillis();
    if (millis == 0) {
      return tr("{0} seconds", 0);
    }
    Unit exact =
        LARGEST_FIRST.stream().filter(it -> millis % it.millis() == 0).findFirst().orElseThrow();
    Unit large =
        LARGEST_FIRST.stream().filter(it -> millis >= it.millis()).findFirst().orElse(exact);
    if (exact.equals(large) || millis / exact.millis() <= MOST_IN_ONE_UNIT) {
      return exact.spoken(millis);
    }
    Unit small = LARGEST_FIRST.get(LARGEST_FIRST.indexOf(large) + 1);
    if (exact.equals(small)) {
      return large.spoken(millis) + " " + small.spoken(millis % large.millis());
    }
    long rounded = (millis + small.millis() / 2) / small.millis() * small.millis();
    return tr("about {0}", spoken(Duration.ofMillis(rounded)));
  }

  /**
   * In the largest unit that it has more than two of, rounded down ("29 m") or to the nearest day.
   */
  public static String brief(Duration duration) {
    long millis = duration.toMillis();
    Unit unit =
        LARGEST_FIRST.stream()
            .filter(
                it ->
                    millis > 2 * it.millis()
                        || (it.millis() == 1000 && millis >= 1000)
                        || it.millis() == 1)
            .findFirst()
            .orElseThrow();
    long half = unit.equals(LARGEST_FIRST.get(0)) ? unit.millis() / 2 : 0;
    return tr(unit.brief(), (millis + half) / unit.millis());
  }
}
