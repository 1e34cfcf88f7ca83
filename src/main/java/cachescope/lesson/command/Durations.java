package cachescope.lesson.command;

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

  private record Unit(String word, String noun, long millis) {}

  private static final List<Unit> LARGEST_FIRST =
      List.of(
          new Unit("d", "day", 86_400_000),
          new Unit("h", "hour", 3_600_000),
          new Unit("m", "minute", 60_000),
          new Unit("s", "second", 1000),
          new Unit("ms", "millisecond", 1));

  private Durations() {}

  static Duration parse(String text) {
    Matcher matcher = FORM.matcher(text);
    if (!matcher.matches()) {
      throw new InputException(
          Choices.quote(text)
              + " is not a duration. Write a whole number and ms, s, m, h or d, as in 60s.");
    }
    Unit unit = Choices.pick("unit", matcher.group(2), LARGEST_FIRST, Unit::word);
    Duration duration = Duration.ofMillis(Long.parseLong(matcher.group(1)) * unit.millis());
    if (duration.compareTo(LONGEST) > 0) {
      throw new InputException(text + " is more than the limit of 100 years. Use less.");
    }
    return duration;
  }

  /** Exactly, in words: "90 seconds", "2 minutes". */
  public static String spoken(Duration duration) {
    long millis = duration.toMillis();
    if (millis == 0) {
      return "0 seconds";
    }
    Unit unit =
        LARGEST_FIRST.stream().filter(it -> millis % it.millis() == 0).findFirst().orElseThrow();
    long count = millis / unit.millis();
    return count + " " + unit.noun() + (count == 1 ? "" : "s");
  }

  /** Rounded down to the largest unit that it has more than two of: "60 s", "29 m". */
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
    return millis / unit.millis() + " " + (unit.word().equals("m") ? "min" : unit.word());
  }
}
