package cachescope.ui.code;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.export.Output;
import cachescope.lesson.exercise.TextFile;
import cachescope.system.model.InputException;
import cachescope.ui.keep.DataFolder;
import cachescope.ui.keep.Saver;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/** Keeps what a student has typed, a file for each name. For the window's thread. */
final class CodeStore {
  private static final int MOST_KILOBYTES = 16 << 10;

  private final DataFolder data;

  /** What has been read or written in this sitting. An empty one has no file. */
  private final Map<String, Optional<KeptCode>> known = new HashMap<>();

  CodeStore(DataFolder data) {
    this.data = data;
  }

  /** Calls back at once if the name is known, and otherwise when its file has been read. */
  void get(String name, Consumer<Optional<KeptCode>> done) {
    Optional<KeptCode> kept = known.get(name);
    if (kept != null) {
      done.accept(kept);
    } else {
      data.read(
          () -> readOrWarn(file(name)),
          read -> done.accept(known.computeIfAbsent(name, it -> read)));
    }
  }

  void put(String name, KeptCode kept) {
    known.put(name, Optional.of(kept));
    Path file = file(name);
    data.saver()
        .save(
            file,
            () -> {
              // Another copy of the app may have solved it, or be of a later release.
              KeptCode merged = read(file).map(old -> kept.reaching(old.status())).orElse(kept);
              Output.keep(file, merged.encode(name));
            },
            Optional.of(new Saver.Copy(String.valueOf(file.getFileName()), kept::code)));
  }

  private Path file(String name) {
    return data.path()
        .resolve("code")
        .resolve(UUID.nameUUIDFromBytes(name.getBytes(UTF_8)) + ".txt");
  }

  private Optional<KeptCode> readOrWarn(Path file) {
    try {
      return read(file);
    } catch (InputException e) {
      data.warn(tr("Some unsaved work is left as it is. {0}", e.getMessage()));
      return Optional.empty();
    }
  }

  private Optional<KeptCode> read(Path file) {
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    Optional<KeptCode> kept =
        KeptCode.decode(file.toString(), TextFile.read(file, file.toString(), MOST_KILOBYTES));
    if (kept.isEmpty()) {
      data.warn(
          tr(
              "Some unsaved work was damaged, and cannot be restored. Its file is now {0}.",
              DataFolder.setAside(file)));
      file.toFile().delete();
    }
    return kept;
  }
}
