package cachescope.export;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cachescope.system.model.InputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes a file whole or not at all. */
public final class Output {
  private Output() {}

  /** Makes the file's folder if need be, and replaces any file of that name. */
  public static void write(Path file, byte[] bytes) {
    try {
      replace(file, bytes, false);
    } catch (IOException e) {
      throw unwritable(file, e);
    }
  }

  /**
   * For the app's own files. The text is on the disk before it replaces any, in case of a power
   * cut.
   */
  public static void keep(Path file, String text) {
    try {
      replace(file, text.getBytes(UTF_8), true);
    } catch (IOException e) {
      throw InputException.at(
          file.toString(),
          1,
          tr(
              "the file cannot be written ({0}). Free some space, or make its folder writable.",
              cause(e)));
    }
  }

  private static void replace(Path file, byte[] bytes, boolean durably) throws IOException {
    Path target = file.toAbsolutePath();
    Path part = target.resolveSibling("." + UUID.randomUUID() + ".part");
    Path folder = requireNonNull(target.getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    try {
      Files.write(part, bytes);
      if (durably) {
        try (FileChannel written = FileChannel.open(part, StandardOpenOption.WRITE)) {
          written.force(false);
        }
      }
      Files.move(part, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(part);
    }
  }

  static InputException unwritable(Path file, IOException e) {
    return InputException.at(
        file.toString(),
        1,
        tr("the file cannot be written ({0}). Choose another place.", cause(e)));
  }

  static String cause(IOException e) {
    if (e instanceof NoSuchFileException) {
      return tr("there is no such folder");
    }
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
