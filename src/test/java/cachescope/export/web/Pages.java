package cachescope.export.web;

import cachescope.lesson.Backend;
import cachescope.lesson.LessonFiles;
import cachescope.sim.replay.Progress;
import cachescope.system.store.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Writes pages for the tests. */
final class Pages {
  static final WebExport.Options PLAIN =
      new WebExport.Options(
          new Backend(Engine.H2, Optional.empty()), Optional.empty(), Optional.empty());

  private Pages() {}

  static List<Path> write(WebExport export, Path folder) {
    List<Path> files = export.filesIn(folder);
    export.write(files, true, PLAIN, Progress.IGNORED, run -> {});
    return files;
  }

  static Path of(String markdown, Path folder) throws IOException {
    return of(markdown, folder, PlayAhead.USUAL);
  }

  static Path of(String markdown, Path folder, PlayAhead limits) throws IOException {
    Path file = Files.writeString(Files.createDirectories(folder).resolve("mine.md"), markdown);
    return write(WebExport.of(LessonFiles.read(file)).within(limits), folder).get(0);
  }
}
