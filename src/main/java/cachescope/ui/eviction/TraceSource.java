package cachescope.ui.eviction;

import static cachescope.system.model.Messages.tr;

import cachescope.sim.replay.KeySequence;
import cachescope.sim.replay.Progress;
import cachescope.sim.replay.TraceFile;
import cachescope.sim.replay.Workload;
import java.nio.file.Path;
import java.util.Optional;

/** Where the requests of a comparison come from. */
sealed interface TraceSource {
  /** What the chart calls it. */
  String title();

  KeySequence read(Progress progress);

  /**
   * A file of the user's.
   *
   * @param column none for a file with a key a line
   */
  record Log(Path file, Optional<String> column) implements TraceSource {
    @Override
    public String title() {
      String name = String.valueOf(file.getFileName());
      return column.map(it -> tr("{0}, column {1}", name, it)).orElse(name);
    }

    @Override
    public KeySequence read(Progress progress) {
      return TraceFile.read(file, column, progress);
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
