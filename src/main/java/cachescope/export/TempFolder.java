package cachescope.export;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Java2D and JavaFX load a font by copying it to a temporary file, and if they cannot, they do not
 * say that the folder was the cause.
 */
public final class TempFolder {
  /** More than any one of the shipped fonts takes. */
  private static final int ROOM_BYTES = 1 << 20;

  private TempFolder() {}

  /** To be called when a font has failed to load. It returns if the folder is not to blame. */
  public static void requireWritable() {
    Path folder = Path.of(System.getProperty("java.io.tmpdir"));
    try {
      Path probe = Files.createTempFile(folder, "cachescope", null);
      try {
        Files.write(probe, new byte[ROOM_BYTES]);
      } finally {
        Files.delete(probe);
      }
    } catch (IOException e) {
      throw InputException.at(
          folder.toString(),
          1,
          tr(
              "the temporary folder cannot be written ({0}). Make it writable, or start Java with"
                  + " -Djava.io.tmpdir=FOLDER.",
              Output.cause(e)));
    }
  }
}
