package cachescope.cli;

import cachescope.diagram.narration.Transcript;
import cachescope.lesson.Backend;
import cachescope.lesson.Course;
import cachescope.lesson.Playback;
import cachescope.lesson.Tour;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "run", description = "Prints a lesson's trace, a line a step.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class RunCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private EngineOption database;
  @Mixin private MemcachedOption cache;

  @Parameters(paramLabel = "LESSON", description = "A file, or a shipped lesson's number.")
  private Path lesson;

  @Override
  public Integer call() {
    Backend backend = new Backend(database.engine(), cache.servers());
    Playback playback = backend.play(Course.open(lesson));
    Transcript.write(new Tour(playback, Optional.empty()), spec.commandLine().getOut()::println);
    return CheckCommand.report(playback, spec.commandLine().getErr());
  }
}
