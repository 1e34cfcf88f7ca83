package cachescope.cli;

import static cachescope.system.model.Messages.tr;

import cachescope.export.Inputs;
import cachescope.export.MarkFiles;
import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.exercise.Grade;
import cachescope.lesson.exercise.Gradebook;
import cachescope.lesson.exercise.Grader;
import cachescope.lesson.exercise.Homework;
import cachescope.lesson.exercise.ScoredRoster;
import cachescope.sim.replay.Progress;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "grade", description = "Marks a folder of handed-in work, and writes a CSV.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class GradeCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private RosterOptions students;

  @Parameters(index = "0", paramLabel = "LESSON", description = "Your own copy of the lesson.")
  private Path lesson;

  @Parameters(index = "1", paramLabel = "FOLDER", description = "The handed-in files.")
  private Path folder;

  @Option(names = "--out", paramLabel = "FILE", description = "The CSV (default: marks.csv).")
  private Path out = Path.of("marks.csv");

  @Option(
      names = "--feedback",
      description = "Also writes NAME-summary.md and NAME-feedback/ID.md, as --students does.")
  private boolean feedback;

  @Option(
      names = "--score-column",
      paramLabel = "NAME",
      description = "The column of NAME-roster.csv for the scores (default: the lesson's title).")
  private Optional<String> scoreColumn = Optional.empty();

  @Option(
      names = "--due",
      paramLabel = "TIME",
      description = "Files changed after it are late, as in 2025-03-14 or 2025-03-14T17:00.")
  private Optional<String> due = Optional.empty();

  @Option(names = "--progress", description = "Draws the progress bar even if this is no terminal.")
  private boolean progress;

  @Option(names = "--overwrite", description = "Replaces files of the same names.")
  private boolean overwrite;

  /** A file that cannot be marked is reported, and has a row. It does not fail the command. */
  @Override
  public Integer call() {
    PrintWriter said = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    Lesson set = Course.open(lesson);
    Grader grader =
        new Grader(Homework.toMark(set), students.read(said), due.map(Grader::deadline));
    List<Path> work = Grader.files(folder, students.files());
    Inputs inputs = new Inputs(set.files()).and(work).and(students.files());
    Destination.requireFree(out, overwrite, inputs);
    Gradebook marks =
        grader.mark(
            folder,
            work,
            progress || StandardStream.console().isPresent()
                ? new TextProgressBar(err)
                : Progress.IGNORED);
    Optional<ScoredRoster> scored =
        grader.roster().map(it -> new ScoredRoster(marks, it, scoreColumn));
    MarkFiles files = new MarkFiles(out);
    Map<Path, Supplier<String>> extras =
        feedback || scored.isPresent() ? files.extras(marks, scored) : Map.of();
    extras.keySet().forEach(file -> Destination.requireFree(file, overwrite, inputs));
    files.write(marks, extras);
    marks.rows().stream()
        .filter(row -> !row.note().isEmpty())
        .map(Grade::complaint)
        .forEach(err::println);
    said.println(
        marks.summary()
            + " "
            + (extras.isEmpty()
                ? tr("Saved {0}.", out)
                : tr("Saved {0}, with a summary and the feedback beside it.", out)));
    scored.map(ScoredRoster::account).ifPresent(said::println);
    return Main.DONE;
  }
}
