package cachescope.ui.eviction;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.lanes.Curves;
import cachescope.sim.replay.Comparison;
import cachescope.sim.replay.Contender;
import cachescope.sim.replay.KeySequence;
import cachescope.sim.replay.Progress;
import cachescope.sim.replay.TraceFile;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * A comparison of policies on a trace, as the form describes it.
 *
 * @param capacities none to have them chosen by the number of keys
 */
record TraceStudy(TraceSource source, List<Contender> contenders, List<Integer> capacities) {
  private static final int MOST_CAPACITIES = 30;

  /** The part of the progress bar that reading takes. */
  private static final double READING = 0.2;

  private static final Pattern TABLE_NAME = Pattern.compile("(?i).*\\.[ct]sv");
  private static final List<String> KEY_NAMES = List.of("key", "url", "uri", "path");

  TraceStudy {
    if (contenders.isEmpty()) {
      throw new InputException(tr("Tick at least one policy."));
    }
  }

  /** The ways in which a file could be read: by each of its columns, or with none a key a line. */
  static List<Optional<String>> readings(Path file) {
    List<String> columns = TraceFile.columns(file);
    boolean table = TABLE_NAME.matcher(file.toString()).matches();
    List<Optional<String>> readings = new ArrayList<>();
    if (table || columns.size() > 1) {
      columns.stream().distinct().map(Optional::of).forEach(readings::add);
    }
    if (!table || columns.size() <= 1) {
      readings.add(Optional.empty());
    }
    return readings;
  }

  /** The index of the reading to start with, unless only the user can know. */
  static OptionalInt obvious(List<Optional<String>> readings) {
    if (readings.size() == 1) {
      return OptionalInt.of(0);
    }
    List<String> names =
        readings.stream().map(it -> it.orElse("").toLowerCase(Locale.ROOT)).toList();
    return KEY_NAMES.stream().mapToInt(names::indexOf).filter(index -> index >= 0).findFirst();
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

  Curves run(Progress progress) {
    KeySequence keys = source.read(progress.between(0, READING));
    Comparison comparison =
        new Comparison(
            contenders,
            capacities.isEmpty() ? Curves.usualCapacities(keys.distinctKeys()) : capacities);
    return Curves.of(source.title(), keys, comparison, progress.between(READING, 1));
  }
}
