package cachescope.cli;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;

import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Theme;
import cachescope.export.Finish;
import cachescope.export.Format;
import cachescope.export.Inputs;
import cachescope.export.SlideExport;
import cachescope.export.StepRange;
import cachescope.export.web.WebExport;
import cachescope.lesson.Backend;
import cachescope.lesson.Course;
import cachescope.lesson.Lesson;
import cachescope.lesson.Playback;
import cachescope.lesson.Tour;
import cachescope.lesson.command.View;
import cachescope.sim.replay.Progress;
import cachescope.system.model.Choices;
import cachescope.system.model.InputException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "export",
    description = "Writes a lesson as pictures, slides, an animation or a handout.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ExportCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private EngineOption database;
  @Mixin private MemcachedOption cache;

  @Parameters(
      paramLabel = "LESSON",
      description = "A file, or a shipped lesson's number. For html, also a folder or \"course\".")
  private Path lesson;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder to write to.")
  private Path folder;

  @Option(
      names = "--format",
      paramLabel = "png|svg|pdf|gif|slides|html",
      description =
          "A file a step (png, the default, and svg), a handout (pdf), an animation (gif), a 16:9"
              + " PDF (slides) or a web page (html).")
  private String format = "png";

  @Option(
      names = "--steps",
      paramLabel = "3-7",
      description = "The steps to write, or in the view schedules the checks (default: all).")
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

  @Option(
      names = "--scale",
      paramLabel = "N",
      description = "The size, from 0.1 to 8 (gif: to 2). 1 is 1920x1080 (default: 1; gif: 0.75).")
  private Optional<String> scale = Optional.empty();

  @Option(names = "--bare", description = "Only the pictures, with no heading and no caption.")
  private boolean bare;

  @Option(names = "--editable-text", description = "Writes an SVG's words as text, not outlines.")
  private boolean editableText;

  @Option(names = "--overwrite", description = "Replaces files of the same names.")
  private boolean overwrite;

  @Override
  public Integer call() {
    System.setProperty("java.awt.headless", "true");
    List<String> formats = new ArrayList<>(Choices.words(Format.values()));
    formats.add(WebExport.FORMAT);
    if (Choices.pick("format", format, formats, word -> word).equals(WebExport.FORMAT)) {
      return writePages();
    }
    Format kind = Choices.pick("format", format, Format.values());
    Finish finish = new Finish(bare, editableText);
    finish.check(kind);
    double size = scale.map(kind::scale).orElse(kind.usualScale());
    Optional<View> chosen = view.map(word -> Choices.pick("view", word, View.values()));
    Theme colours = Choices.pick("theme", theme, Theme.values());
    Backend backend = new Backend(database.engine(), cache.servers());
    Lesson opened = Course.open(lesson);
    Playback playback = backend.play(opened, true);
    Tour tour = new Tour(playback, chosen);
    StepRange all = SlideExport.allSteps(tour);
    StepRange range = steps.map(text -> StepRange.parse(text, all.last())).orElse(all);
    SlideExport export = new SlideExport(new Storyboard(tour), kind, range, size, colours, finish);
    List<Path> files = export.filesIn(folder);
    requireFree(files, new Inputs(opened.files()));
    PrintWriter err = spec.commandLine().getErr();
    Optional<String> warning = write(progress -> export.write(files, overwrite, progress), err);
    spec.commandLine()
        .getOut()
        .println(
            kind.filePerStep()
                ? trn(files.size(), "Wrote {0} picture to {1}", "Wrote {0} pictures to {1}", folder)
                : tr("Wrote {0}", files.get(0)));
    warning.ifPresent(err::println);
    return CheckCommand.report(playback, err);
  }

  private int writePages() {
    if (steps.isPresent() || scale.isPresent() || bare || editableText) {
      throw new InputException(
          tr(
              "a web page is the whole lesson. Leave out --steps, --scale, --bare and"
                  + " --editable-text."));
    }
    WebExport.Options options =
        new WebExport.Options(
            new Backend(database.engine(), cache.servers()),
            view.map(word -> Choices.pick("view", word, View.values())),
            Optional.of(Choices.pick("theme", theme, Theme.values()))
                .filter(it -> spec.commandLine().getParseResult().hasMatchedOption("--theme")));
    WebExport export = WebExport.named(lesson);
    List<Path> files = export.filesIn(folder);
    requireFree(files, export.inputs());
    PrintWriter err = spec.commandLine().getErr();
    int status =
        write(
            progress -> {
              IntSummaryStatistics worst = new IntSummaryStatistics();
              export.write(
                  files,
                  overwrite,
                  options,
                  progress,
                  run -> worst.accept(CheckCommand.report(run, err)));
              return worst.getMax();
            },
            err);
    spec.commandLine().getOut().println(tr("Wrote {0}", files.get(files.size() - 1)));
    return status;
  }

  private void requireFree(List<Path> files, Inputs inputs) {
    files.forEach(inputs::protectFrom);
    List<Path> clashes = SlideExport.clashes(files);
    if (!overwrite && !clashes.isEmpty()) {
      throw InputException.at(
          clashes.get(0).toString(),
          1,
          tr(
              "this file is there already, so nothing was written. Choose another folder, or add"
                  + " --overwrite."));
    }
  }

  /** Shows its progress on a terminal only, so that a script's log stays clean. */
  @SuppressWarnings("SystemConsoleNull") // Java 22 to 24 see a terminal everywhere, and show it.
  private static <T> T write(Function<Progress, T> writer, PrintWriter err) {
    if (System.console() == null) {
      return writer.apply(Progress.IGNORED);
    }
    try {
      return writer.apply(done -> err.printf(Locale.ROOT, "\r%3.0f%%", 100 * done).flush());
    } finally {
      err.append("\r    \r").flush();
    }
  }
}
