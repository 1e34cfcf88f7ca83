package cachescope.export;

import static cachescope.system.model.Messages.tr;
import static java.util.Objects.requireNonNull;

import cachescope.system.model.InputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes a file whole or not at all. */
public final class Output {
  private Output() {}

  /** Makes the file's folder if need be, and replaces any file of that name. */
  public static void write(Path file, byte[] bytes) {
    Path target = file.toAbsolutePath();
    Path part = target.resolveSibling("." + UUID.randomUUID() + ".part");
    try {
      Path folder = requireNonNull(target.getParent());
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      try {
        Files.write(part, bytes);
        Files.move(part, target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(part);
      }
    } catch (IOException e) {
      throw unwritable(file, e);
    }
  }

  static InputException unwritable(Path file, IOException e) {
    return InputException.at(
        file.toString(),
        1,
        tr("the file cannot be written ({0}). Choose another place.", cause(e)));
  }

  private static String cause(IOException e) {
    if (e instanceof FileAlreadyExistsException exists) {
      return tr("{0} is a file, not a folder", exists.getFile());
    }
    if (e instanceof AccessDeniedException) {
      return tr("permission denied");
    }
    return String.valueOf(
        e instanceof FileSystemException it && it.getReason() != null
            ? it.getReason()
            : e.getMessage());
  }
}
