package cachescope.ui;

import static cachescope.system.model.Messages.tr;
import static cachescope.system.model.Messages.trn;
import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.Theme;
import cachescope.export.Format;
import cachescope.export.Output;
import cachescope.export.Png;
import cachescope.export.SlideExport;
import cachescope.export.StepRange;
import cachescope.export.web.WebExport;
import cachescope.lesson.Backend;
import cachescope.lesson.Lesson;
import cachescope.sim.replay.Progress;
import cachescope.system.store.Engine;
import cachescope.ui.model.Job;
import cachescope.ui.model.Notice;
import cachescope.ui.model.Worker;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Sends pictures to files and to the clipboard, drawn as the {@code export} command draws them. */
public final class Exports {
  private final OpenFiles chooser;
  private final Job job;
  private final Worker small;
  private final ObservableValue<Theme> theme;
  private final Consumer<Notice> notices;

  /** {@code small} takes what is quick, so that it cancels no long export. */
  Exports(
      OpenFiles chooser,
      Job job,
      Worker small,
      ObservableValue<Theme> theme,
      Consumer<Notice> notices) {
    this.chooser = chooser;
    this.job = job;
    this.small = small;
    this.theme = theme;
    this.notices = notices;
  }

  public Job job() {
    return job;
  }

  public void copy(Function<TextMeasure, Drawing> picture) {
    Theme colours = theme.getValue();
    small.submit(
        () -> {
          Png png = new Png(colours);
          return new Image(new ByteArrayInputStream(png.encode(picture.apply(png.typefaces()))));
        },
        image -> {
          Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
          notices.accept(Notice.news(tr("The picture is on the clipboard.")));
        },
        this::refuse);
  }

  /** Asks where, offering {@code name}. */
  public void save(String name, Function<TextMeasure, Drawing> picture) {
    Theme colours = theme.getValue();
    chooser
        .save(tr("Save the picture"), name)
        .ifPresent(
            file ->
                small.submit(
                    () -> {
                      Png png = new Png(colours);
                      Output.write(file, png.encode(picture.apply(png.typefaces())));
                      return png.typefaces().warning();
                    },
                    warning -> report(tr("Saved {0}.", file), warning),
                    this::refuse));
  }

  /** Asks for a file, or for a folder if there are several, and asks before it replaces any. */
  public void save(SlideExport export) {
    List<String> names = export.names();
    if (names.size() > 1) {
      saveInFolder(export);
    } else {
      chooser
          .save(tr("Save"), names.get(0))
          .ifPresent(
              file ->
                  write(
                      progress -> export.write(List.of(file), true, progress),
                      tr("Saved {0}.", file)));
    }
  }

  /** Asks where, offering {@code name}. */
  public void saveText(String name, String text) {
    chooser
        .save(tr("Save"), name)
        .ifPresent(
            file ->
                small.submit(
                    () -> {
                      Output.write(file, text.getBytes(UTF_8));
                      return Notice.news(tr("Saved {0}.", file));
                    },
                    notices,
                    this::refuse));
  }

  /** Every step as a PNG, as {@link #save(SlideExport)} writes it. */
  public void saveAll(Storyboard board) {
    if (board.tour().steps() == 0) {
      refuse(tr("There are no steps to export yet. Run a request first."));
      return;
    }
    StepRange range = SlideExport.allSteps(board.tour());
    saveInFolder(new SlideExport(board, Format.PNG, range, 1, theme.getValue()));
  }

  /** Asks where to put a lesson's web page. */
  public void savePage(Lesson lesson, Engine engine) {
    WebExport export = WebExport.of(lesson);
    chooser
        .save(tr("Save"), export.names().get(0))
        .ifPresent(
            file -> write(pageWriter(export, List.of(file), true, engine), tr("Saved {0}.", file)));
  }

  /** Asks for a folder of lessons, and then goes on as {@link #saveSite} does. */
  public void saveFolderAsSite(Engine engine) {
    chooser
        .folder(tr("Choose a folder of lessons"))
        .ifPresent(folder -> saveSite(() -> WebExport.ofFolder(folder), engine));
  }

  /** Reads the lessons in the background, and asks where to put their pages. */
  public void saveSite(Supplier<WebExport> lessons, Engine engine) {
    small.submit(
        lessons,
        export ->
            chooser
                .folder(tr("Save the site in"))
                .ifPresent(
                    folder -> {
                      List<Path> files = export.filesIn(folder);
                      writeInFolder(
                          folder,
                          files,
                          replace -> pageWriter(export, files, replace, engine),
                          tr(
                              "Saved the site. Open {0} in a browser.",
                              files.get(files.size() - 1)));
                    }),
        this::refuse);
  }

  private void saveInFolder(SlideExport export) {
    chooser
        .folder(tr("Save a picture of each step in"))
        .filter(folder -> chooser.allow(export.filesIn(folder)))
        .ifPresent(
            folder -> {
              List<Path> files = export.filesIn(folder);
              String news =
                  trn(
                      files.size(),
                      "Saved {0} picture in {1}.",
                      "Saved {0} pictures in {1}.",
                      folder);
              writeInFolder(
                  folder,
                  files,
                  replace -> progress -> export.write(files, replace, progress),
                  news);
            });
  }

  /** Asks before it replaces any. {@code writer} is told whether it may. */
  private void writeInFolder(
      Path folder,
      List<Path> files,
      Function<Boolean, Function<Progress, Optional<String>>> writer,
      String news) {
    int clashes = SlideExport.clashes(files).size();
    if (clashes == 0) {
      write(writer.apply(false), news);
    } else {
      notices.accept(
          Notice.error(
                  trn(
                      clashes,
                      "{1} has {0} file of the same name, so nothing was written.",
                      "{1} has {0} files of the same names, so nothing was written.",
                      folder))
              .offering(tr("Replace"), () -> write(writer.apply(true), news)));
    }
  }

  /** Returns the first expectation that fails, as a warning. */
  private static Function<Progress, Optional<String>> pageWriter(
      WebExport export, List<Path> files, boolean replace, Engine engine) {
    return progress -> {
      files.forEach(export.inputs()::protectFrom);
      Backend backend = new Backend(engine, Optional.empty());
      List<String> failures = new ArrayList<>();
      export.write(
          files,
          replace,
          new WebExport.Options(backend, Optional.empty(), Optional.empty()),
          progress,
          run -> failures.addAll(run.failures()));
      return failures.stream().findFirst();
    };
  }

  /** The writer returns a warning, if it has one. */
  private void write(Function<Progress, Optional<String>> writer, String news) {
    if (job.running().get()) {
      notices.accept(
          Notice.error(tr("Another export is still running, so this one has not started."))
              .offering(tr("Try again"), () -> write(writer, news)));
    } else {
      job.start(writer, warning -> report(news, warning), this::refuse);
    }
  }

  private void report(String news, Optional<String> warning) {
    notices.accept(warning.map(text -> Notice.error(news + " " + text)).orElse(Notice.news(news)));
  }

  private void refuse(String message) {
    notices.accept(Notice.error(message));
  }
}
