package cachescope.ui.eviction;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.lanes.Curves;
import cachescope.sim.replay.Comparison;
import cachescope.sim.replay.Contender;
import cachescope.sim.replay.KeySequence;
import cachescope.sim.replay.Progress;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * A comparison of policies on a trace, as the form describes it.
 *
 * @param capacities none to have them chosen by the number of keys
 */
record TraceStudy(TraceSource source, List<Contender> contenders, List<Integer> capacities) {
  private static final int MOST_CAPACITIES = 30;

  /** The part of the progress bar that reading takes. */
  private static final double READING = 0.2;

  /** The curves, and any reason to doubt that the right keys were read. */
  record Result(Curves curves, Optional<String> warning) {}

  TraceStudy {
    if (contenders.isEmpty()) {
      throw new InputException(tr("Tick at least one policy."));
    }
  }

  static List<Integer> capacities(String typed) {
    List<Integer> capacities = new ArrayList<>();
    for (String word : typed.split("[\\s\\p{Z},;，；、]+", -1)) {
      if (word.matches("[1-9][0-9]{0,8}")) {
        capacities.add(Integer.valueOf(word));
      } else if (!word.isEmpty()) {
        throw new InputException(
            tr(
                "{0} is not a capacity. Use whole numbers from 1, as in 100 1000 10000.",
                Choices.quote(word)));
      }
    }
    if (capacities.size() > MOST_CAPACITIES) {
      throw new InputException(
          tr("The chart has room for {0} capacities. Give fewer.", MOST_CAPACITIES));
    }
    return capacities.stream().distinct().toList();
  }

  Result run(Progress progress) {
    KeySequence keys = source.read(progress.between(0, READING));
    Comparison comparison =
        new Comparison(
            contenders,
            capacities.isEmpty() ? Curves.usualCapacities(keys.distinctKeys()) : capacities);
    Curves curves = Curves.of(source.title(), keys, comparison, progress.between(READING, 1));
    return new Result(curves, warning(keys));
  }

  private static Optional<String> warning(KeySequence keys) {
    return keys.distinctKeys() == keys.size()
        ? Optional.of(
            tr("No key comes twice, so every request misses. Is this the column with the keys?"))
        : keys.warning().map(StringUtils::capitalize);
  }
}
