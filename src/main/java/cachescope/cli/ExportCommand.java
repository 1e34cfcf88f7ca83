package cachescope.cli;

import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Theme;
import cachescope.diagram.narration.Phrases;
import cachescope.export.Png;
import cachescope.export.SlideExport;
import cachescope.export.StepRange;
import cachescope.lesson.Backend;
import cachescope.lesson.Course;
import cachescope.lesson.Playback;
import cachescope.lesson.Tour;
import cachescope.lesson.command.View;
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

@Command(name = "export", description = "Writes a picture of each step of a lesson, at 1920x1080.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ExportCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private EngineOption database;
  @Mixin private MemcachedOption cache;

  @Parameters(paramLabel = "LESSON", description = "A file, or a shipped lesson's number.")
  private Path lesson;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder to write to.")
  private Path folder;

  @Option(names = "--format", paramLabel = "png", description = "The kind of file (default: png).")
  private String format = "png";

  @Option(names = "--steps", paramLabel = "3-7", description = "The steps to write (default: all).")
  private Optional<String> steps = Optional.empty();

  @Option(
      names = "--view",
      paramLabel = "VIEW",
      description = "A view for every step, as \"show\" names it (default: the lesson's own).")
  private Optional<String> view = Optional.empty();

  @Option(
      names = "--theme",
      paramLabel = "light|dark",
      description = "The colours (default: light).")
  private String theme = Theme.LIGHT.word();

  @Option(names = "--overwrite", description = "Replaces files of the same names.")
  private boolean overwrite;

  @Override
  public Integer call() {
    System.setProperty("java.awt.headless", "true");
    Choices.pick("format", format, List.of("png"), word -> word);
    Optional<View> chosen = view.map(word -> Choices.pick("view", word, View.values()));
    Png png = new Png(Choices.pick("theme", theme, Theme.values()));
    Backend backend = new Backend(database.engine(), cache.servers());
    Playback playback = backend.play(Course.open(lesson), true);
    Tour tour = new Tour(playback, chosen);
    StepRange all = SlideExport.allSteps(tour);
    StepRange range = steps.map(text -> StepRange.parse(text, all.last())).orElse(all);
    SlideExport export = new SlideExport(new Storyboard(tour), range, folder);
    List<Path> clashes = export.clashes();
    if (!overwrite && !clashes.isEmpty()) {
      throw InputException.at(
          clashes.get(0).toString(),
          1,
          "this file is there already, so nothing was written. Choose another folder, or add"
              + " --overwrite.");
    }
    export.write(png, done -> true);
    spec.commandLine()
        .getOut()
        .println("Wrote " + Phrases.count(range.size(), "picture", "pictures") + " to " + folder);
    png.typefaces().warning().ifPresent(spec.commandLine().getErr()::println);
    return CheckCommand.report(playback, spec.commandLine().getErr());
  }
}
