package cachescope.cli;

import static cachescope.system.model.Messages.tr;

import cachescope.export.Inputs;
import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.exercise.Assignment;
import cachescope.lesson.exercise.Homework;
import cachescope.lesson.exercise.Students;
import cachescope.sim.replay.Progress;
import cachescope.ui.classroom.Worksheet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "worksheet",
    description = "Prints a lesson's exercises, and their answer key, as PDF.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class WorksheetCommand implements Callable<Integer> {

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "LESSON",
      arity = "0..1",
      description = "A lesson that sets exercises (default: one on each topic).")
  private Optional<Path> lesson = Optional.empty();

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "The sheets (default: worksheet.pdf). The key goes beside it, as NAME-key.pdf.")
  private Path out = Path.of("worksheet.pdf");

  @Option(
      names = "--student",
      paramLabel = "ID",
      split = ",",
      description = "Whose own sets to print (default: one set for everyone).")
  private List<String> named = new ArrayList<>();

  @Mixin private RosterOptions roster;

  @Option(names = "--overwrite", description = "Replaces files of the same names.")
  private boolean overwrite;

  @Override
  public Integer call() {
    System.setProperty("java.awt.headless", "true");
    Optional<Lesson> set = lesson.map(Course::open);
    Assignment assignment = set.map(Assignment::of).orElseGet(Assignment::sampler);
    List<String> students =
        Stream.concat(
                named.stream().map(Students::id),
                roster.read(spec.commandLine().getOut()).stream().flatMap(it -> it.ids().stream()))
            .distinct()
            .toList();
    Inputs inputs = new Inputs(set.map(Lesson::files).orElse(List.of())).and(roster.files());
    Destination.requireFree(out, overwrite, inputs);
    Destination.requireFree(Worksheet.keyBeside(out), overwrite, inputs);
    Worksheet worksheet = Worksheet.of(assignment, students, Progress.IGNORED);
    worksheet.write(out);
    spec.commandLine().getOut().println(tr("Saved {0} and {1}.", out, Worksheet.keyBeside(out)));
    worksheet.warning().ifPresent(spec.commandLine().getErr()::println);
    set.flatMap(Homework::keyWarning).ifPresent(spec.commandLine().getErr()::println);
    return Main.DONE;
  }
}
