package cachescope.cli;

import static cachescope.system.model.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.export.Inputs;
import cachescope.export.Output;
import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.exercise.Assignment;
import cachescope.lesson.exercise.Marking;
import cachescope.sim.replay.Progress;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "grade", description = "Marks a folder of handed-in work, and writes a CSV.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class GradeCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "LESSON", description = "Your own copy of the lesson.")
  private Path lesson;

  @Parameters(index = "1", paramLabel = "FOLDER", description = "The handed-in files.")
  private Path folder;

  @Option(names = "--out", paramLabel = "FILE", description = "The CSV (default: marks.csv).")
  private Path out = Path.of("marks.csv");

  @Option(names = "--overwrite", description = "Replaces a file of that name.")
  private boolean overwrite;

  /** A file that cannot be marked is reported, and has a row. It does not fail the command. */
  @Override
  public Integer call() {
    Lesson set = Course.open(lesson);
    Assignment assignment = Assignment.of(set);
    Destination.requireFree(out, overwrite, new Inputs(set.files()).and(Marking.handedIn(folder)));
    Marking marking = Marking.of(assignment, folder, Progress.IGNORED);
    Output.write(out, marking.csv().getBytes(UTF_8));
    marking.rows().stream()
        .filter(row -> !row.note().isEmpty())
        .map(row -> row.complaint().replaceAll("\\p{Cc}", " "))
        .forEach(spec.commandLine().getErr()::println);
    spec.commandLine().getOut().println(marking.summary() + " " + tr("Saved {0}.", out));
    return Main.DONE;
  }
}
