package cachescope.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import cachescope.diagram.Storyboard;
import cachescope.diagram.drawing.Drawing;
import cachescope.diagram.drawing.TextMeasure;
import cachescope.diagram.drawing.Theme;
import cachescope.diagram.narration.Phrases;
import cachescope.export.Output;
import cachescope.export.Png;
import cachescope.export.SlideExport;
import cachescope.export.StepRange;
import cachescope.sim.replay.Progress;
import cachescope.ui.model.Job;
import cachescope.ui.model.Notice;
import java.io.ByteArrayInputStream;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Sends pictures to files and to the clipboard, drawn as the {@code export} command draws them. */
public final class Exports {
  private final Chooser chooser;
  private final Job job;
  private final ObservableValue<Theme> theme;
  private final Consumer<Notice> notices;

  Exports(Chooser chooser, Job job, ObservableValue<Theme> theme, Consumer<Notice> notices) {
    this.chooser = chooser;
    this.job = job;
    this.theme = theme;
    this.notices = notices;
  }

  public Job job() {
    return job;
  }

  public void copy(Function<TextMeasure, Drawing> picture) {
    Theme colours = theme.getValue();
    job.start(
        progress -> {
          Png png = new Png(colours);
          return new Image(new ByteArrayInputStream(png.encode(picture.apply(png.typefaces()))));
        },
        image -> {
          Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
          notices.accept(Notice.news("The picture is on the clipboard."));
        },
        this::refuse);
  }

  /** Asks where, offering {@code name}. */
  public void save(String name, Function<TextMeasure, Drawing> picture) {
    chooser
        .save("Save the picture", name)
        .ifPresent(
            file ->
                write(
                    (png, progress) ->
                        Output.write(file, png.encode(picture.apply(png.typefaces()))),
                    "Saved " + file + "."));
  }

  /** Asks where, offering {@code name}. */
  public void saveText(String name, String text) {
    chooser
        .save("Save", name)
        .ifPresent(
            file ->
                job.start(
                    progress -> {
                      Output.write(file, text.getBytes(UTF_8));
                      return Notice.news("Saved " + file + ".");
                    },
                    notices,
                    this::refuse));
  }

  /** Asks for a folder, and asks again before it replaces anything there. */
  public void saveAll(Storyboard board) {
    if (board.tour().steps() == 0) {
      refuse("There are no steps to export yet. Run a request first.");
      return;
    }
    StepRange range = SlideExport.allSteps(board.tour());
    chooser
        .folder("Save a picture of each step in")
        .ifPresent(
            folder -> {
              SlideExport export = new SlideExport(board, range, folder);
              Runnable go =
                  () ->
                      write(
                          (png, progress) ->
                              export.write(
                                  png,
                                  done -> {
                                    progress.advanced((double) done / range.size());
                                    return !progress.cancelled();
                                  }),
                          "Saved "
                              + Phrases.count(range.size(), "picture", "pictures")
                              + " in "
                              + folder
                              + ".");
              int clashes = export.clashes().size();
              if (clashes == 0) {
                go.run();
              } else {
                notices.accept(
                    Notice.error(
                            folder
                                + " has "
                                + Phrases.count(
                                    clashes, "file of the same name", "files of the same names")
                                + ", so nothing was written.")
                        .offering("Replace", go));
              }
            });
  }

  private void write(BiConsumer<Png, Progress> writer, String news) {
    Theme colours = theme.getValue();
    job.start(
        progress -> {
          Png png = new Png(colours);
          writer.accept(png, progress);
          return png.typefaces()
              .warning()
              .map(warning -> Notice.error(news + " " + warning))
              .orElse(Notice.news(news));
        },
        notices,
        this::refuse);
  }

  private void refuse(String message) {
    notices.accept(Notice.error(message));
  }
}
