package cachescope.export;

import static cachescope.system.model.Messages.tr;

import cachescope.system.model.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** The files that a piece of work reads. No output may replace one, whatever the user allows. */
public record Inputs(List<Path> files) {
  public static Inputs of(Path... files) {
    return new Inputs(List.of(files));
  }

  public Inputs and(Collection<Path> more) {
    return new Inputs(Stream.concat(files.stream(), more.stream()).toList());
  }

  public Inputs without(Path file) {
    return new Inputs(files.stream().filter(it -> !same(it, file)).toList());
  }

  /**
   * To be called before any work is done.
   *
   * @throws InputException if {@code output} is an input, by any name or link
   */
  public void protectFrom(Path output) {
    if (Files.exists(resolved(output)) && files.stream().anyMatch(it -> same(it, output))) {
      throw InputException.at(
          output.toString(),
          1,
          tr("this file is also an input, so nothing was written. Choose another name."));
    }
  }

  private static boolean same(Path one, Path other) {
    try {
      return Files.isSameFile(resolved(one), resolved(other));
    } catch (IOException e) {
      return false; // One of them is not there.
    }
  }

  /** What a path such as "new/../a.md" will mean once writing has made its folders. */
  private static Path resolved(Path path) {
    Path absolute = path.toAbsolutePath();
    Path folder = absolute.getParent();
    if (folder == null || Files.exists(absolute)) {
      return absolute;
    }
    Path known = resolved(folder);
    Path whole = known.resolve(absolute.getFileName());
    if (whole.endsWith(".")) {
      return known;
    }
    return whole.endsWith("..") && !Files.exists(known) ? known.resolveSibling("") : whole;
  }
}
