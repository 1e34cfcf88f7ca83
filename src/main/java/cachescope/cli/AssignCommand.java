package cachescope.cli;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.export.CopyFolder;
import cachescope.export.Inputs;
import cachescope.export.web.CopyPages;
import cachescope.export.web.WebExport;
import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.exercise.Roster;
import cachescope.lesson.exercise.StudentCopies;
import cachescope.sim.replay.Progress;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "assign", description = "Writes each student's copy of a lesson, with no answers.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class AssignCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private RosterOptions students;

  @Parameters(paramLabel = "LESSON", description = "Your own lesson.")
  private Path lesson;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "Gets ID.md for each.")
  private Path out;

  @Option(
      names = "--format",
      paramLabel = "md|html",
      description = "With html, each also gets ID.html, to answer in a browser.")
  private String format = "md";

  @Option(names = "--overwrite", description = "Replaces files of the same names.")
  private boolean overwrite;

  @Override
  public Integer call() {
    System.setProperty("java.awt.headless", "true");
    boolean web =
        Choices.pick("format", format, List.of("md", WebExport.FORMAT), word -> word)
            .equals(WebExport.FORMAT);
    Lesson set = Course.open(lesson);
    Roster roster =
        students
            .read(spec.commandLine().getOut())
            .orElseThrow(() -> new InputException(tr("Name the roster with --students ROSTER.")));
    StudentCopies copies = new StudentCopies(set);
    CopyFolder folder = new CopyFolder(copies, roster, out);
    Inputs inputs = new Inputs(set.files()).and(students.files());
    folder.files().forEach(file -> Destination.requireFree(file, overwrite, inputs));
    Optional<CopyPages> pages = Optional.of(new CopyPages(folder)).filter(it -> web);
    pages.ifPresent(
        it -> it.files().forEach(file -> Destination.requireFree(file, overwrite, inputs)));
    copies.warnings(Progress.IGNORED).forEach(spec.commandLine().getErr()::println);
    folder.write(Progress.IGNORED);
    pages.ifPresent(it -> it.write(Progress.IGNORED));
    spec.commandLine()
        .getOut()
        .println(
            trn(roster.ids().size(), "Saved {0} copy in {1}.", "Saved {0} copies in {1}.", out));
    return Main.DONE;
  }
}
