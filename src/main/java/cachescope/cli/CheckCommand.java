package cachescope.cli;

import cachescope.lesson.Backend;
import cachescope.lesson.Course;
import cachescope.lesson.Finding;
import cachescope.lesson.Fixes;
import cachescope.lesson.LessonFiles;
import cachescope.lesson.Playback;
import cachescope.lesson.Tries;
import cachescope.lesson.exercise.Homework;
import cachescope.sim.replay.Progress;
import cachescope.system.model.InputException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "Runs lessons and their expect lines.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class CheckCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private EngineOption database;
  @Mixin private MemcachedOption cache;

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "Files, folders, or shipped lessons' numbers.")
  private List<Path> paths;

  /** Goes on after a bad file, and ends with the worst status of them all. */
  @Override
  public Integer call() {
    Backend backend = new Backend(database.engine(), cache.servers());
    int status = Main.DONE;
    for (Path path : paths) {
      try {
        for (Path file : LessonFiles.under(path)) {
          status = Math.max(status, check(file, backend));
        }
      } catch (InputException e) {
        spec.commandLine().getErr().println(e.getMessage());
        status = Main.BAD_INPUT;
      }
    }
    return status;
  }

  /** Prints each warning and failed expect, and returns the exit status that they call for. */
  static int report(Playback playback, PrintWriter err) {
    return report(List.of(playback), playback.checks(), err);
  }

  /** A try runs the commands above it again, and their warnings are printed once. */
  private static int report(List<Playback> runs, List<Finding> checks, PrintWriter err) {
    runs.stream().flatMap(run -> run.warnings().stream()).distinct().forEach(err::println);
    List<String> failures = runs.get(0).failures(checks);
    failures.forEach(err::println);
    return failures.isEmpty() ? Main.DONE : Main.EXPECT_FAILED;
  }

  private int check(Path file, Backend backend) {
    PrintWriter out = spec.commandLine().getOut();
    try {
      Playback playback = backend.play(Course.open(file), false);
      List<Playback> runs = new ArrayList<>(List.of(playback));
      runs.addAll(Tries.play(playback, backend));
      List<Finding> checks = new ArrayList<>();
      runs.forEach(run -> checks.addAll(run.checks()));
      checks.addAll(new Fixes(playback).proofs(Progress.IGNORED));
      Homework.keyWarning(playback.lesson()).ifPresent(spec.commandLine().getErr()::println);
      int status = report(runs, checks, spec.commandLine().getErr());
      out.println(
          (status == Main.DONE ? "ok      " : "FAILED  ")
              + playback.lesson().file()
              + ": "
              + checks.stream().filter(check -> check.failure().isEmpty()).count()
              + " of "
              + checks.size()
              + " expectations hold");
      return status;
    } catch (InputException e) {
      spec.commandLine().getErr().println(e.getMessage());
      out.println("ERROR   " + file);
      return Main.BAD_INPUT;
    }
  }
}
