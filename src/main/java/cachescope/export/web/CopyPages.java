package cachescope.export.web;

import cachescope.export.CopyFolder;
import cachescope.lesson.Backend;
import cachescope.lesson.LessonFiles;
import cachescope.sim.replay.Progress;
import cachescope.system.store.Engine;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A web page beside each student's copy. Each is made from its copy, and from nothing else. */
public record CopyPages(CopyFolder folder) {
  /** All that {@link #write} would replace. */
  public List<Path> files() {
    return copies().stream().map(CopyPages::pageOf).toList();
  }

  /** Once the copies themselves have been written. */
  public void write(Progress progress) {
    WebExport.Options options =
        new WebExport.Options(
            new Backend(Engine.H2, Optional.empty()), Optional.empty(), Optional.empty());
    List<Path> copies = copies();
    for (int done = 0; done < copies.size(); done++) {
      Progress share =
          progress.between((double) done / copies.size(), (done + 1.0) / copies.size());
      WebExport.of(LessonFiles.read(copies.get(done)))
          .write(List.of(pageOf(copies.get(done))), true, options, share, run -> {});
    }
  }

  private List<Path> copies() {
    return folder.files().stream().filter(file -> file.toString().endsWith(".md")).toList();
  }

  private static Path pageOf(Path copy) {
    return copy.resolveSibling(LessonFiles.stem(copy) + ".html");
  }
}
