package cachescope.ui.eviction;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.replay.KeyPlace;
import cachescope.sim.replay.KeySequence;
import cachescope.sim.replay.Progress;
import cachescope.sim.replay.TraceFile;
import cachescope.sim.replay.TraceFormat;
import cachescope.sim.replay.Workload;
import java.nio.file.Path;
import java.util.List;

/** Where the requests of a comparison come from. */
sealed interface TraceSource {
  /** What the chart calls it. */
  String title();

  KeySequence read(Progress progress);

  /**
   * A file of the user's.
   *
   * @param names those in its header, or none
   */
  record Log(Path file, TraceFormat format, List<String> names) implements TraceSource {
    @Override
    public String title() {
      String name = String.valueOf(file.getFileName());
      if (format.place() instanceof KeyPlace.Field field) {
        if (field.number() <= names.size() && !names.get(field.number() - 1).isEmpty()) {
          return tr("{0}, column {1}", name, names.get(field.number() - 1));
        }
        name = tr("{0}, field {1}", name, field.number());
      }
      int skipped = format.skip().orElse(0);
      return skipped == 0 ? name : tr("{0}, from line {1}", name, skipped + 1);
    }

    @Override
    public KeySequence read(Progress progress) {
      return TraceFile.read(file, format, progress);
    }
  }

  /** The keys of the command {@code generate WORKLOAD 50000 2000}. */
  record Sample(Workload workload) implements TraceSource {
    private static final int REQUESTS = 50_000;
    private static final int KEYS = 2_000;

    @Override
    public String title() {
      return tr("generated, not real: {0}", workload.title());
    }

    @Override
    public KeySequence read(Progress progress) {
      return KeySequence.of(workload.generate(REQUESTS, KEYS, 1));
    }
  }
}
