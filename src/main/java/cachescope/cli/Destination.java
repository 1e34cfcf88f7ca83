package cachescope.cli;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.export.Inputs;
import cachescope.system.model.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A file that a subcommand is told to write. It is checked before any work is done. */
final class Destination {
  private Destination() {}

  /** For the subcommands that take {@code --overwrite}. */
  static void requireFree(Path file, boolean overwrite, Inputs inputs) {
    inputs.protectFrom(file);
    if (Files.isDirectory(file)) {
      throw InputException.at(file.toString(), 1, tr("this is a folder. Name a file after --out."));
    }
    if (!overwrite && Files.exists(file)) {
      throw InputException.at(
          file.toString(),
          1,
          tr(
              "this file is there already, so nothing was written. Choose another name, or add"
                  + " --overwrite."));
    }
  }

  /** For those that take {@code --force}. */
  static void requireAbsent(Path file, boolean force, Inputs inputs) {
    inputs.protectFrom(file);
    if (!force && Files.exists(file)) {
      throw InputException.at(
          file.toString(),
          1,
          "this file exists. Choose another name, or add --force to replace it.");
    }
  }

  static void write(Path file, String text, boolean force) {
    StandardOpenOption mode = force ? StandardOpenOption.CREATE : StandardOpenOption.CREATE_NEW;
    try {
      Files.writeString(file, text, UTF_8, mode, StandardOpenOption.TRUNCATE_EXISTING);
    } catch (IOException e) {
      throw InputException.at(
          file.toString(),
          1,
          "cannot write this file. Check that its folder exists, is writable and has room.");
    }
  }
}
