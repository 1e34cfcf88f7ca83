package cachescope.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.lesson.exercise.Roster;
import cachescope.lesson.exercise.StudentCopies;
import cachescope.lesson.exercise.Students;
import cachescope.sim.replay.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The folder of a homework's copies: a file for each student, and the lesson's pictures. */
public record CopyFolder(StudentCopies copies, Roster roster, Path folder) {

  /** All that {@link #write} would replace. */
  public List<Path> files() {
    return Stream.concat(
            roster.ids().stream().map(this::fileOf),
            copies.pictures().keySet().stream().map(folder::resolve))
        .toList();
  }

  public void write(Progress progress) {
    copies.pictures().forEach((name, bytes) -> Output.write(folder.resolve(name), bytes));
    List<String> ids = roster.ids();
    for (int done = 0; done < ids.size(); done++) {
      progress.checkpoint((double) done / ids.size());
      Output.write(fileOf(ids.get(done)), copies.text(ids.get(done)).getBytes(UTF_8));
    }
  }

  private Path fileOf(String id) {
    return folder.resolve(Students.fileStem(roster.spelling(id)) + ".md");
  }
}
