package cachescope.live.load;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One of the {@link Knobs}, in words. */
public enum Knob {
  MODE,
  READS,
  SKEW,
  CAPACITY,
  DELAY;

  public String phrase(Knobs knobs) {
    return switch (this) {
      case MODE -> knobs.mode().brief();
      case READS -> Knobs.plain(knobs.readPercent()) + "% reads";
      case SKEW -> "skew " + Knobs.plain(knobs.skew());
      case CAPACITY -> String.format(Locale.ROOT, "cache of %,d", knobs.capacity());
      case DELAY -> Knobs.plain(knobs.delayMillis()) + " ms added delay";
    };
  }

  /** All the numbers that apply in the mode. */
  public static String summary(Knobs knobs) {
    return Stream.of(READS, SKEW, CAPACITY, DELAY)
        .filter(knob -> knob != CAPACITY || knobs.mode().sized())
        .map(knob -> knob.phrase(knobs))
        .collect(Collectors.joining(", "));
  }
}
