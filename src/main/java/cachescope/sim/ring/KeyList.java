package cachescope.sim.ring;

import cachescope.sim.replay.TraceFile;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * Reads the text of a key a line.
 *
 * @deprecated {@link TraceFile#forEachKey} reads any format
 */
@Deprecated
public final class KeyList {
  private KeyList() {}

  /** Hands over each key in turn, and keeps none. */
  public static void read(Path path, Consumer<String> keys) {
    TraceFile.lines(path, keys);
  }
}
