package cachescope.live.load;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.sizing.Figures;
import java.util.stream.Stream;

/** One of the {@link Knobs}, in words. */
public enum Knob {
  MODE,
  READS,
  SKEW,
  CAPACITY,
  DELAY,
  STRATEGY,
  LIFETIME;

  public String phrase(Knobs knobs) {
    return switch (this) {
      case MODE -> knobs.mode().brief();
      case READS -> tr("{0}% reads", Knobs.plain(knobs.readPercent()));
      case SKEW -> tr("skew {0}", Knobs.plain(knobs.skew()));
      case CAPACITY -> tr("cache of {0}", Figures.whole(knobs.capacity()));
      case DELAY -> tr("{0} ms added delay", Knobs.plain(knobs.delayMillis()));
      case STRATEGY -> knobs.strategy().name();
      case LIFETIME -> knobs.lifetime().phrase();
    };
  }

  /** All the numbers that apply in the mode. */
  public static String summary(Knobs knobs) {
    return Stream.of(READS, SKEW, CAPACITY, DELAY, LIFETIME)
        .filter(knob -> knob != LIFETIME || (knobs.lifetime().ends() && knobs.mode() != Mode.NONE))
        .filter(knob -> knob != CAPACITY || knobs.mode().sized())
        .map(knob -> knob.phrase(knobs))
        .reduce((left, right) -> tr("{0}, {1}", left, right))
        .orElseThrow();
  }
}
